"""Puts an opponent's reasons into words."""

from collections.abc import Mapping
from enum import Enum, auto

from coin_games_gui.opponents.reason import Kind, Reason
from coin_games_gui.rules.duel import MIND_READER, RPS, Duel
from coin_games_gui.rules.score import Outcome
from coin_games_gui.ui.words import coin_letters, tr

Names = Mapping[str, str]


class _Step(Enum):
    """How a move relates to an earlier one. OTHER: several moves beat it, or several lose to it."""

    STAY = auto()
    SWITCH = auto()
    TO_WINNER = auto()
    TO_LOSER = auto()
    OTHER = auto()


def explain(duel: Duel, reason: Reason, names: Names | None = None) -> str:
    """Why the opponent chose its move. Pass `names` for a duel that `move_names` lacks, or moves show as letters."""
    values = _values(duel, reason, names)
    if habit := _habit(duel, reason, values):
        return habit[0]
    return {
        Kind.ALWAYS_RANDOM: tr("It always picks at random, so no plan beats it and no habit hurts you."),
        Kind.OPENING: tr("It always makes its first move at random."),
        Kind.TOO_EARLY: tr("It had not yet seen enough of your moves, so it guessed."),
        Kind.NOTHING_CLEAR: tr("Nothing pointed clearly to one move, so it guessed."),
        Kind.NEW_PATTERN: tr("It had not yet seen what you do after {pattern}, so it guessed.", **values),
        Kind.EVEN_COUNTS: tr("After {pattern} you had picked each side equally often, so it guessed.", **values),
        Kind.UNSETTLED_SITUATION: tr(
            "{situation} It knew of no habit after that, so it guessed.", situation=_two_rounds(reason)
        ),
        Kind.STEP_FROM_EARLIER: tr("It went by a rhythm in your earlier moves."),
        Kind.PEOPLE_IN_GENERAL: tr("No one habit of yours stood out, so it went by many small hints together."),
        Kind.EARLIER_MATCHES: tr("No one habit stood out, so it went by small hints from this match and earlier ones."),
        Kind.TACTIC: tr("No one habit of yours stood out, so it followed a simple rule that had been working."),
    }[reason.kind]


def boast(duel: Duel, reason: Reason, names: Names | None = None) -> str | None:
    """What the opponent says when the player has just followed this habit again. The counts include that round."""
    now = reason._replace(times=reason.times + 1, cases=reason.cases + 1)
    habit = _habit(duel, now, _values(duel, now, names))
    return habit[1] if habit else None


def move_names(duel: Duel) -> Names:
    """The moves' names as written in mid-sentence. Empty for any other duel than these two."""
    return {
        MIND_READER.key: {"H": tr("heads"), "T": tr("tails")},
        RPS.key: {"R": tr("rock"), "P": tr("paper"), "S": tr("scissors")},
    }.get(duel.key, {})


def _spelled(duel: Duel, moves: str, names: Names) -> str:
    """Several coin sides as letters, such as HTH. Anything else by name, such as rock–paper."""
    if len(moves) > 1 and duel.moves == MIND_READER.moves:
        return coin_letters(moves)
    return "–".join(names.get(move, move) for move in moves)


def _values(duel: Duel, reason: Reason, names: Names | None) -> dict[str, object]:
    names = names or move_names(duel)
    move, pattern = (_spelled(duel, letters, names) for letters in (reason.move, reason.pattern))
    return {"move": move, "pattern": pattern, "times": reason.times, "cases": reason.cases, "rounds": reason.rounds}


def _step(duel: Duel, step: int) -> _Step:
    if step == 0:
        return _Step.STAY
    if len(duel.moves) == 2:
        return _Step.SWITCH
    outcome = duel.outcomes[step % len(duel.moves)]
    if duel.outcomes.count(outcome) > 1:
        return _Step.OTHER
    return _Step.TO_WINNER if outcome is Outcome.LOSS else _Step.TO_LOSER


def _habit(duel: Duel, reason: Reason, values: dict[str, object]) -> tuple[str, str] | None:
    """Returns (explanation, boast), or None if the reason is not a habit. Written in pairs so that they agree."""
    match reason.kind:
        case Kind.FAVOURITE_MOVE:
            return (
                tr("You had picked {move} {times} times out of {cases}.", **values),
                tr("You like {move}. {times} times out of {cases}.", **values),
            )
        case Kind.MOVE_AFTER_PATTERN:
            return (
                tr("After {pattern} you had picked {move} {n} times out of {cases}.", "", reason.times, **values),
                tr("After {pattern} you pick {move}. {times} times out of {cases}.", **values),
            )
        case Kind.CYCLE if len(reason.pattern) == 1:
            return tr("Your last {rounds} moves had all been {pattern}.", **values), tr("The same again? I noticed.")
        case Kind.CYCLE:
            return (
                tr("Your last {rounds} moves had kept repeating {pattern}.", **values),
                tr("You have been going round in circles."),
            )
        case Kind.REPEATED_LINE:
            return (
                tr("You had played your last {rounds} moves before, in the same order.", **values),
                tr("I have seen you play these moves before."),
            )
        case Kind.STEP_IN_SITUATION:
            return _in_situation(reason), tr("You did that the last two times this came up.")
        case Kind.STEP | Kind.STEP_AFTER_OUTCOME:
            return _step_habit(_step(duel, reason.step), reason, values)
    return None


def _two_rounds(reason: Reason) -> str:
    return {
        ("WW", 0): tr("You had won, stayed and won again."),
        ("WW", 1): tr("You had won, switched and won again."),
        ("WL", 0): tr("You had won, stayed and lost."),
        ("WL", 1): tr("You had won, switched and lost."),
        ("LW", 0): tr("You had lost, stayed and won."),
        ("LW", 1): tr("You had lost, switched and won."),
        ("LL", 0): tr("You had lost, stayed and lost again."),
        ("LL", 1): tr("You had lost, switched and lost again."),
    }.get((reason.outcomes, reason.earlier_step), "")


def _in_situation(reason: Reason) -> str:
    if reason.step:
        return tr("{situation} The last two times, you switched next.", situation=_two_rounds(reason))
    return tr("{situation} The last two times, you stayed next.", situation=_two_rounds(reason))


def _step_habit(step: _Step, reason: Reason, values: dict[str, object]) -> tuple[str, str]:
    match reason.outcomes, step:
        case "", _Step.STAY:
            return (
                tr("You had stayed {times} times out of {cases}.", **values),
                tr("You like to stay. {times} times out of {cases}.", **values),
            )
        case "", _Step.SWITCH:
            return (
                tr("You had switched {times} times out of {cases}.", **values),
                tr("You like to switch. {times} times out of {cases}.", **values),
            )
        case "", _Step.TO_WINNER:
            return (
                tr("You had picked what beats your last move {times} times out of {cases}.", **values),
                tr("You pick what beats your last move. {times} out of {cases}.", **values),
            )
        case "", _Step.TO_LOSER:
            return (
                tr("You had picked what loses to your last move {times} times out of {cases}.", **values),
                tr("You pick what your last move beats. {times} out of {cases}.", **values),
            )
        case "W", _Step.STAY:
            return (
                tr("After a win you had stayed {times} times out of {cases}.", **values),
                tr("After a win you stay. {times} times out of {cases}.", **values),
            )
        case "W", _Step.SWITCH:
            return (
                tr("After a win you had switched {times} times out of {cases}.", **values),
                tr("After a win you switch. {times} times out of {cases}.", **values),
            )
        case "W", _Step.TO_WINNER:
            return (
                tr("After a win you had picked what beats your last move {times} times out of {cases}.", **values),
                tr("After a win you pick what beats your move. {times} out of {cases}.", **values),
            )
        case "W", _Step.TO_LOSER:
            return (
                tr("After a win you had picked what loses to your last move {times} times out of {cases}.", **values),
                tr("After a win you pick what your move beats. {times} out of {cases}.", **values),
            )
        case "L", _Step.STAY:
            return (
                tr("After a loss you had stayed {times} times out of {cases}.", **values),
                tr("After a loss you stay. {times} times out of {cases}.", **values),
            )
        case "L", _Step.SWITCH:
            return (
                tr("After a loss you had switched {times} times out of {cases}.", **values),
                tr("After a loss you switch. {times} times out of {cases}.", **values),
            )
        case "L", _Step.TO_WINNER:
            return (
                tr("After a loss you had picked what beats your last move {times} times out of {cases}.", **values),
                tr("After a loss you pick what beats your move. {times} out of {cases}.", **values),
            )
        case "L", _Step.TO_LOSER:
            return (
                tr("After a loss you had picked what loses to your last move {times} times out of {cases}.", **values),
                tr("After a loss you pick what your move beats. {times} out of {cases}.", **values),
            )
        case "T", _Step.STAY:
            return (
                tr("After a tie you had stayed {times} times out of {cases}.", **values),
                tr("After a tie you stay. {times} times out of {cases}.", **values),
            )
        case "T", _Step.TO_WINNER:
            return (
                tr("After a tie you had picked what beats your last move {times} times out of {cases}.", **values),
                tr("After a tie you pick what beats your move. {times} out of {cases}.", **values),
            )
        case "T", _Step.TO_LOSER:
            return (
                tr("After a tie you had picked what loses to your last move {times} times out of {cases}.", **values),
                tr("After a tie you pick what your move beats. {times} out of {cases}.", **values),
            )
    return (
        tr("At such a point you had changed your move in the same way {times} times out of {cases}.", **values),
        tr("You change in the same way. {times} times out of {cases}.", **values),
    )
