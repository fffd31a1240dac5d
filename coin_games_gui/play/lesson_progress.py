"""How far a player has got in a game's lesson, and what they have made in it."""

import json
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any

from coin_games_gui.play.context import PlayContext
from coin_games_gui.saving.progress import MALFORMED

_STORED = {"step": int, "seed": int, "notes": dict, "finished": bool, "offered": bool}


@dataclass
class LessonProgress:
    """`seed` fixes the chance of one go through the lesson. `finished` and `offered` outlast a replay.

    `known` holds the text that this go was loaded from or last saved as. Copies made by `replace` share it.
    """

    step: int = 0
    seed: int = 0
    notes: dict[str, Any] = field(default_factory=dict)
    finished: bool = False
    offered: bool = False
    known: list[str] = field(default_factory=list, compare=False, repr=False)

    @property
    def begun(self) -> bool:
        return bool(self.step or self.notes)


def _parsed(text: str) -> LessonProgress:
    stored = json.loads(text or "{}")
    if any(type(value) is not _STORED[name] for name, value in stored.items()) or stored.get("step", 0) < 0:
        raise ValueError(text)
    return LessonProgress(**stored, known=[text])


def _text(progress: LessonProgress) -> str:
    return json.dumps({name: getattr(progress, name) for name in _STORED})


def _go(progress: LessonProgress) -> LessonProgress:
    return replace(progress, finished=False, offered=False)


def _reach(progress: LessonProgress) -> tuple[int, int]:
    return progress.step, len(json.dumps(progress.notes))


def load_progress(context: PlayContext, game: str) -> LessonProgress:
    """What cannot be read shows as not begun, and saving that does it no harm."""
    with suppress(*MALFORMED):
        return _parsed(context.store.progress.read(context.player, f"lesson/{game}") or "")
    return _parsed("")


def save_progress(context: PlayContext, game: str, progress: LessonProgress) -> None:
    """If what is stored is not what this go knows of, whichever of the two has got further is kept."""
    (known,), text = progress.known or load_progress(context, game).known, _text(progress)
    progress.known[:] = [text]

    def merged(stored_text: str) -> str:
        stored, own = _parsed(stored_text), _parsed(text)
        kept = own if _go(stored) == _go(_parsed(known)) else max(own, stored, key=_reach)
        return _text(replace(kept, finished=own.finished or stored.finished, offered=own.offered or stored.offered))

    context.store.progress.change(context.player, f"lesson/{game}", merged)


def take_offer(context: PlayContext, game: str) -> bool:
    """True once for each player, unless they have finished the lesson, or that cannot be known."""
    progress = load_progress(context, game)
    if progress.offered or progress.finished or context.store.progress.read(context.player, f"lesson/{game}") is None:
        return False
    save_progress(context, game, replace(progress, offered=True))
    return True
