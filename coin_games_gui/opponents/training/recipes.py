"""What is trained for each game."""

from typing import NamedTuple


class NetworkShape(NamedTuple):
    width: int
    trust_scale: float
    traits: int
    shrinkage: float


class MixtureShape(NamedTuple):
    """`shrinkage` is the penalty on the squares of a type's differences and traits."""

    types: int
    traits: int
    shrinkage: float


class Recipe(NamedTuple):
    shape: NetworkShape | MixtureShape
    steps: int
    learning_rate: float
    decay: float = 0.0


class Batch(NamedTuple):
    """How many examples of recorded and of simulated players each step learns from."""

    recorded: int
    simulated: int


class Setup(NamedTuple):
    """One model is fitted to each recipe, and their forecasts are averaged."""

    series_rounds: int
    series_each: int
    simulated_series: int
    series_batch: Batch
    single_rounds: int
    simulated_singles: int
    single_batch: Batch
    recipes: tuple[Recipe, ...]


SETUPS = {
    "mind-reader": Setup(
        series_rounds=440,
        series_each=5,
        simulated_series=0,
        series_batch=Batch(12, 0),
        single_rounds=60,
        simulated_singles=600,
        single_batch=Batch(44, 4),
        recipes=(Recipe(MixtureShape(2, 16, 0.05), 500, 0.01),),
    ),
    "rps": Setup(
        series_rounds=300,
        series_each=3,
        simulated_series=450,
        series_batch=Batch(18, 6),
        single_rounds=0,
        simulated_singles=0,
        single_batch=Batch(0, 0),
        recipes=(
            Recipe(NetworkShape(40, 0.1, traits=16, shrinkage=0.002), 1000, 0.01, decay=0.25),
            Recipe(NetworkShape(48, 0.08, traits=8, shrinkage=0.002), 750, 0.012, decay=0.3),
            Recipe(NetworkShape(32, 0.15, traits=8, shrinkage=0.002), 850, 0.008, decay=0.15),
        ),
    ),
}
# tomsup2019 is the app's own game but has few rounds. The fixed opponents of brockbank2024 are least like the Oracle.
STUDY_WEIGHTS = {"coin/tomsup2019": 1.5, "rps/brockbank2024_fixed": 0.5}
