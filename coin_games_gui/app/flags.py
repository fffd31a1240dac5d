"""The command line."""

import argparse
import sys
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import NoReturn

from coin_games_gui import __version__

_FITTING_A_MESSAGE_BOX = partial(argparse.HelpFormatter, max_help_position=6, width=50)


class FlagError(Exception):
    pass


class FlagAnswer(Exception):
    """The text that --help or --version asks for. argparse would print it, and a windowed program cannot."""


class _Answer(argparse.Action):
    def __call__(self, parser: argparse.ArgumentParser, *_: object, **__: object) -> NoReturn:
        raise FlagAnswer(self.const or parser.format_help().rstrip())


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise FlagError(f"{message}\n{self.format_usage()}Run coin-games --help to see what each flag does.")


def _folder(text: str) -> Path:
    folder = Path(text).expanduser().absolute()
    if not text or folder.is_file():
        raise argparse.ArgumentTypeError(f"{text!r} is not a folder; name a folder, new or existing")
    return folder


def _data_dir_parser() -> _Parser:
    parser = _Parser(prog="coin-games", add_help=False)
    parser.add_argument(
        "--data-dir",
        type=_folder,
        metavar="DIR",
        help="keep the settings, history and log here instead of in the usual folders",
    )
    return parser


def find_data_dir(arguments: Sequence[str]) -> Path | None:
    """Read --data-dir alone, so that a mistake in another flag is logged in the right place."""
    try:
        folder: Path | None = _data_dir_parser().parse_known_args(arguments)[0].data_dir
    except FlagError:
        return None
    return folder


def parse_flags(arguments: Sequence[str], games: Sequence[str] | None) -> argparse.Namespace:
    parser = _Parser(
        prog="coin-games",
        description="Three games in which intuition about chance fails.",
        parents=[_data_dir_parser()],
        add_help=False,
        formatter_class=argparse.HelpFormatter if sys.stdout else _FITTING_A_MESSAGE_BOX,
    )
    first_screen = parser.add_mutually_exclusive_group()
    first_screen.add_argument("file", nargs="?", type=Path, metavar="FILE", help="open this saved class (.coinclass)")
    first_screen.add_argument("--game", choices=games, help="open this game's tab")
    parser.add_argument(
        "--seed",
        type=int,
        metavar="N",
        help="repeat the computer's choices and tosses; such a run starts fresh and is not recorded",
    )
    parser.add_argument(
        "--version", action=_Answer, nargs=0, const=f"Coin Games {__version__}", help="show the version and exit"
    )
    parser.add_argument("-h", "--help", action=_Answer, nargs=0, help="show this help and exit")
    return parser.parse_args(arguments)
