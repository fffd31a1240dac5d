"""Uses the installed or packaged app by keyboard, and checks what it plays, reads and writes.

The command starts in an empty folder, with no environment but a display, a loudspeaker and that folder as its home.
Needs Xvfb, openbox, xdotool, pulseaudio and poppler-utils.
"""

import argparse
import json
import shutil
import sys
import tempfile
import zipfile
from array import array
from configparser import ConfigParser
from pathlib import Path
from xml.etree import ElementTree

from driven_app import App, require
from old_data import open_old_data
from pdf_reading import first_line_width, title
from private_desktop import desktop, loudspeaker, press, wait_for

ROOT = Path(__file__).resolve().parent.parent
# If the computer has taken HHH the third H is refused, and T completes HHT instead.
ROUNDS = {"penney": "ctrl+1 h h h t f", "mind-reader": "ctrl+2 h", "rps": "ctrl+3 r"}
# These follow the order in which Tab reaches the controls.
OPEN_MACHINE, OPEN_STOP = "Tab Tab space Tab space", "Escape Escape Right Right space"
CLASSROOM = "ctrl+1 ctrl+k Escape Escape "
OPEN_FILE = CLASSROOM + "1 ctrl+o"
SAVE_WORKSHEET = CLASSROOM + "1 ctrl+p Tab Tab space"
CLASS_NAME = CLASSROOM + "Tab"
SAVE_HISTORY = "Tab Tab Tab Tab Tab space Tab Tab Tab Tab space"
# The first machine's own steps: pencil in four pieces, make the test, cross one out and call the rule.
CALL_THE_RULE = "3 1 1 4 p r 1 c"
STOP = "penney/be-the-coin"
# The letter that Qt's own translation gives to Undo in a field's menu. In English it does nothing.
UNDO_LETTERS = {"de": "r", "es": "d"}
NAMES_BY_ENCODING = {"cp1251": "Иван Мария Ольга", "cp932": "佐藤 鈴木 高橋 田中 伊藤 渡辺 山本 中村"}
WORKBOOK = ROOT / "tests/classroom/reading/class-files/workbook-rows.xlsx"
SAVED_CLASS = ROOT / "tests/classroom/format-2.json"
HEADING, HEADING_PX_IN_MANROPE = "Fake or real?", 187
AUDIBLE = 1000


def heard(recording: Path) -> bool:
    samples = recording.read_bytes()
    return max(array("h", samples[: len(samples) // 2 * 2]), default=0) > AUDIBLE


def crack_machine(app: App) -> None:
    """A first start opens on the Path. Its map is a link away, and the first card there leads to the first machine."""
    press(f"{OPEN_MACHINE} {CALL_THE_RULE}")
    wait_for("the first machine to be cracked", lambda: json.loads(app.progress("machine/first") or "{}").get("stars"))


def play_stop(app: App) -> None:
    press(OPEN_STOP)
    wait_for("a move in the stop", lambda: app.progress(f"lesson/{STOP}/levels"), lambda: press("h"))
    require(not app.progress(f"stars/{STOP}"), "Tossing only heads earned a star.")


def play(app: App, recording: Path) -> None:
    def played() -> list[str]:
        return app.query("SELECT game FROM games WHERE wins + losses + ties > 0")

    for game, keys in ROUNDS.items():
        press(keys)
        wait_for(f"a saved round of {game}", lambda game=game: game in played())
    # A sound that a busy machine makes late is dropped.
    wait_for("a sound", lambda: heard(recording), lambda: press("r"))


def write_workbook(app: App) -> None:
    # Your page fills in after it opens. The stored tab tells when a busy machine has got that far.
    app.open_tab("ctrl+1 ctrl+h ctrl+2", "mind-reader")
    app.open_tab("ctrl+1", "penney")
    press("sleep 2")
    with zipfile.ZipFile(app.save(SAVE_HISTORY, "history.xlsx")) as workbook:
        cells = b"".join(workbook.read(name) for name in workbook.namelist() if name.startswith("xl/")).decode()
    require(all(f">{game}<" in cells for game in ROUNDS), "The saved workbook lacks a game.")
    press("Escape")


def read_class_files(app: App) -> None:
    def bring_in(path: Path, expected: list[list[str]]) -> None:
        def listed() -> list[list[str]]:
            return [[each["name"], each["tosses"]] for each in app.the_class()["sequences"]]

        before = listed()
        app.choose_file(OPEN_FILE, path)
        wait_for(f"{path.name} to be added", lambda: listed() != before, lambda: press("Return"))
        require(listed() == before + expected, f"{path.name} was read as {listed()[len(before) :]}.")
        # One Enter too many starts the lesson.
        press("Escape")

    for encoding, names in NAMES_BY_ENCODING.items():
        rows = [[name, "HTTHHT" * 4 + "H" * place] for place, name in enumerate(names.split())]
        (path := app.home / f"{encoding}.csv").write_text("\n".join(map(",".join, rows)), encoding)
        bring_in(path, rows)
    expected = WORKBOOK.with_suffix(".expected").read_text().splitlines()
    bring_in(Path(shutil.copy(WORKBOOK, app.home)), [line.split("\t") for line in expected])


def write_worksheet(app: App, language: str) -> None:
    pdf = app.save(SAVE_WORKSHEET, f"worksheet-{language}.pdf")
    if language == "en":
        width = first_line_width(pdf)
        require(abs(width - HEADING_PX_IN_MANROPE) <= 1, f"The heading is {width} pixels wide, so not in Manrope.")
    else:
        catalogue = ElementTree.parse(ROOT / f"resources/translations/{language}.ts")
        heading = catalogue.findtext(f".//message[source='{HEADING}']/translation")
        require(title(pdf) == heading != HEADING, f"The worksheet's title in {language} is {title(pdf)!r}.")


def use_qt_menu(app: App, language: str) -> None:
    before = app.the_class()["name"]
    press(f"{CLASS_NAME} End x Menu {UNDO_LETTERS[language]} End z Return")
    wait_for(f"Qt's own menu in {language}", lambda: app.the_class()["name"] != before)
    require(app.the_class()["name"] == before + "z", f"Qt's own menu is not in {language}.")


def choose_language(app: App, language: str) -> None:
    (path,) = app.stored("settings.ini")
    settings = ConfigParser(interpolation=None)
    settings.read(path)
    settings["General"]["language"] = language
    with path.open("w") as file:
        settings.write(file)


def open_saved_class(app: App) -> None:
    before = app.stored("classes/*.json")
    with app.started(app.spelled(Path(shutil.copy(SAVED_CLASS, app.home / "Klasse 7 ü.coinclass")))):
        wait_for("the saved class to be taken in", lambda: len(app.stored("classes/*.json")) > len(before))


def check(app: App, recording: Path) -> None:
    with app.started():
        require(not heard(recording), "There was a sound before any move.")
        crack_machine(app)
        play_stop(app)
        play(app, recording)
        write_workbook(app)
        read_class_files(app)
        write_worksheet(app, "en")
    for language in UNDO_LETTERS:
        choose_language(app, language)
        with app.started():
            write_worksheet(app, language)
            use_qt_menu(app, language)
    open_saved_class(app)
    open_old_data(app)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--saves-under", type=Path, help="where the app keeps its files, if not in its home")
    parser.add_argument("--harmless", help="words that mark a line of the log as expected")
    parser.add_argument("--drive", help="the drive on which a Windows program finds this machine's files")
    parser.add_argument("command", nargs=argparse.REMAINDER, help="the program, by its full path, and its arguments")
    flags = parser.parse_args()
    with desktop() as display, tempfile.TemporaryDirectory() as home, tempfile.TemporaryDirectory() as audio:
        # The command may run as another user.
        Path(home).chmod(0o777)
        Path(audio).chmod(0o711)
        with loudspeaker(Path(audio), recording := Path(audio, "recording")) as address:
            try:
                check(App(flags, Path(home), {"DISPLAY": display, "PULSE_SERVER": address}), recording)
            except (AssertionError, TimeoutError) as error:
                sys.exit(f"The smoke test failed. {error}")
    print(f"The smoke test passed in {flags.command[-1]}.")


if __name__ == "__main__":
    main()
