"""What may be trained for each game. Where there are several candidates, `selection` chooses among them."""

from typing import NamedTuple


class GateShape(NamedTuple):
    """With `hears_clues`, the network's memory is told how each clue did, and not only the round itself."""

    width: int
    trust_scale: float
    hears_clues: bool


class MixtureShape(NamedTuple):
    """`shrinkage` is the penalty on the squares of a type's differences and traits."""

    types: int
    traits: int
    shrinkage: float


class Recipe(NamedTuple):
    """With `stops_early`, some people are held back to choose the best step; without, the rate is annealed."""

    shape: GateShape | MixtureShape
    steps: int
    learning_rate: float
    decay: float = 0.0
    batch: int = 64
    simulated_share: float = 0.05
    spliced: bool = True
    stops_early: bool = False


class Course(NamedTuple):
    """`seats` is the number of models whose forecasts are averaged."""

    rounds: int
    simulated_games: int
    seats: int
    candidates: tuple[Recipe, ...]


_COIN_CANDIDATES = (
    Recipe(GateShape(24, 0.08, hears_clues=False), 700, 0.01, decay=0.3, spliced=False),
    Recipe(GateShape(24, 0.08, hears_clues=False), 900, 0.01, decay=0.2),
    Recipe(GateShape(12, 0.08, hears_clues=True), 500, 0.01, decay=0.3),
    Recipe(GateShape(12, 0.08, hears_clues=True), 500, 0.01, decay=0.3, spliced=False),
    Recipe(MixtureShape(16, 0, 0.01), 500, 0.02),
    Recipe(MixtureShape(1, 16, 0.005), 500, 0.01),
    Recipe(MixtureShape(1, 16, 0.02), 500, 0.01),
    Recipe(MixtureShape(4, 8, 0.004), 500, 0.01),
    Recipe(MixtureShape(4, 8, 0.012), 500, 0.01),
    Recipe(MixtureShape(4, 8, 0.036), 500, 0.01),
    Recipe(MixtureShape(4, 8, 0.012), 500, 0.01, spliced=False),
)
_RPS_RECIPE = Recipe(
    GateShape(32, 0.15, hears_clues=True),
    steps=1100,
    learning_rate=0.006,
    decay=0.15,
    batch=24,
    simulated_share=0.25,
    spliced=False,
    stops_early=True,
)
COURSES = {
    "mind-reader": Course(rounds=60, simulated_games=1000, seats=6, candidates=_COIN_CANDIDATES),
    "rps": Course(rounds=300, simulated_games=900, seats=3, candidates=(_RPS_RECIPE,)),
}
# Matching pennies is the shipped game but has few rounds; the fixed programs are least like ours.
STUDY_WEIGHTS = {"coin/tomsup2019": 3.0, "rps/brockbank2024_fixed": 0.5}
