"""The computer players, in plain Python."""

from coin_games_gui.opponents.base import Opponent
from coin_games_gui.opponents.classic import Classic
from coin_games_gui.opponents.oracle.player import Oracle
from coin_games_gui.opponents.random_opponent import RandomOpponent
from coin_games_gui.opponents.shannon import Shannon
from coin_games_gui.rules.duel import MATCH_POINTS, MIND_READER, RPS
from coin_games_gui.rules.randomness import seeded

DUELS = {duel.key: duel for duel in (MIND_READER, RPS)}
_GOALS = {MIND_READER.key: MATCH_POINTS, RPS.key: None}

# The first of each game's opponents is its default.
OPPONENTS: dict[str, dict[str, type[Opponent]]] = {
    MIND_READER.key: {"classic": Classic, "shannon": Shannon, "oracle": Oracle},
    RPS.key: {"random": RandomOpponent, "oracle": Oracle},
}


def create_opponent(game: str, name: str, seed: int | None = None) -> Opponent:
    """A computer player with an empty memory. The same seed and moves give the same play."""
    if not isinstance(game, str) or game not in OPPONENTS:
        raise ValueError(f"Unknown game {game!r}: choose from {', '.join(OPPONENTS)}.")
    if not isinstance(name, str) or name not in OPPONENTS[game]:
        raise ValueError(f"Unknown opponent {name!r} for {game}: choose from {', '.join(OPPONENTS[game])}.")
    return OPPONENTS[game][name](DUELS[game], seeded(seed), _GOALS[game])
