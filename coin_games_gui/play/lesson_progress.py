"""How far a player has got in a game's lesson, and what they have made in it."""

import json
from dataclasses import asdict, dataclass, field
from typing import Any

from coin_games_gui.play.game import Sitting


@dataclass
class LessonProgress:
    """`seed` fixes the chance of one go through the lesson. `finished` and `offered` outlast a replay."""

    step: int = 0
    seed: int = 0
    notes: dict[str, Any] = field(default_factory=dict)
    finished: bool = False
    offered: bool = False

    @property
    def begun(self) -> bool:
        return bool(self.step or self.notes)


def load_progress(sitting: Sitting, game: str) -> LessonProgress:
    """What cannot be read counts as not begun."""
    try:
        progress = LessonProgress(**json.loads(sitting.store.progress(sitting.player, f"lesson/{game}")))
    except (ValueError, TypeError):
        return LessonProgress()
    well_typed = all(type(getattr(progress, name)) is type(usual) for name, usual in vars(LessonProgress()).items())
    return progress if well_typed and progress.step >= 0 else LessonProgress()


def save_progress(sitting: Sitting, game: str, progress: LessonProgress) -> None:
    sitting.store.set_progress(sitting.player, f"lesson/{game}", json.dumps(asdict(progress)))


def take_offer(sitting: Sitting, game: str) -> bool:
    """True once for each player, unless they have finished the lesson."""
    progress = load_progress(sitting, game)
    if progress.offered or progress.finished:
        return False
    progress.offered = True
    save_progress(sitting, game, progress)
    return True
