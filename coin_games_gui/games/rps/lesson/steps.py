"""The unbeatable throw: every lopsided mix has a reply that beats it, and the even one neither loses nor wins."""

from functools import partial

from coin_games_gui.games.duel.oracle import ORACLE
from coin_games_gui.games.duel.pip import PIP
from coin_games_gui.games.rps.cast import TUMBLE
from coin_games_gui.games.rps.lesson import pictures
from coin_games_gui.games.rps.lesson.matches import against_oracle, against_pip, match_against, throw_choices
from coin_games_gui.games.rps.lesson.pictures import Trial
from coin_games_gui.match.throws import THROW_ART, throw_names
from coin_games_gui.rules import mixes
from coin_games_gui.rules.duel import RPS
from coin_games_gui.rules.mixes import ALL_MIXES, EVEN, PARTS, Mix, best_earnings, mix_of
from coin_games_gui.slides.notes import Notes
from coin_games_gui.slides.slide import Choice, Lesson, Picture, Slide, numbered, reaction
from coin_games_gui.ui.audio.sound import Cue
from coin_games_gui.ui.drawing.characters import Mood
from coin_games_gui.ui.keys import ENTER
from coin_games_gui.ui.words import tr

PIP_ROUNDS, ORACLE_ROUNDS, LONG_TRIAL, ORACLE_TRIAL = 12, 20, 3000, 90
_TRIES_BEFORE_A_HINT = 14
# This many rocks in PIP_ROUNDS is close enough to two in three to need no explaining.
_USUAL_ROCKS = range(7, 10)
_NEARLY_EVEN_GAP = 3
_LEANING_THROWS = "R" * 5 + "P" * 5 + "S" * 10
# The triangle starts here. The player's own mix could round to the even one, which is the answer.
_FIRST_MIX = (6, 3, 3)
_DIE = TUMBLE.face(Mood.WAITING)


def _is_nearly_even(mix: Mix) -> bool:
    return max(mix) - min(mix) <= _NEARLY_EVEN_GAP


def _is_best(reply: str, mix: Mix) -> bool:
    return mixes.earnings(reply, mix) == best_earnings(mix)


def play_pip(notes: Notes) -> Slide:
    if "exists" not in notes:
        says = tr(
            "I’m Tumble. Is there a way to play this game that nobody can outsmart, even if you tell them your plan?"
        )
        return Slide(says, pictures.rules(), numbered(notes, "exists", {True: tr("There is"), False: tr("No way")}))
    table, choices = match_against(notes, "pip", PIP_ROUNDS)
    points = table.position.match.points
    left, (rock, paper, scissors) = PIP_ROUNDS - points.played, mix_of([each.reply for each in table.position.rounds])
    notes.set(rocks=rock)
    if not points.played:
        says = tr(
            "I’m Pip, and they say that I’m easy to outsmart. Can you find my habit in {count} throws?", count=left
        )
    elif left:
        thrown = {"rock": rock, "paper": paper, "scissors": scissors}
        says = tr(
            "My throws so far: rock {rock}, paper {paper}, scissors {scissors}. Rounds left: {left}.",
            left=left,
            **thrown,
        )
    elif points.wins > points.losses:
        says = tr("You beat me! Was that luck, or did you spot something?")
    else:
        says = tr("You didn’t beat me! But would I last through a long match?")
    return Slide(says, choices=choices, table=table, host=PIP, done=not left)


def beat_pip(notes: Notes) -> Slide:
    def try_out(throw: str) -> None:
        notes.set(**{f"always {throw}": against_pip(notes, mix_of(throw), LONG_TRIAL), "latest": throw})

    latest = notes.get("latest", "")
    tried = [Trial(name, THROW_ART[throw], notes.get(f"always {throw}", None)) for throw, name in throw_names().items()]
    picture = pictures.trials(tr("{count} rounds against Pip", count=LONG_TRIAL), tried, RPS.moves.find(latest))
    choices = throw_choices(lambda throw: partial(try_out, throw), Cue.SHAKE)
    if not latest:
        return Slide(
            tr("Pick one throw, and play it against me {count} times. Which would win most?", count=LONG_TRIAL),
            picture,
            choices,
            host=PIP,
        )
    won, rocks = latest == "P", notes.get("rocks", _USUAL_ROCKS[0])
    if not won:
        says = tr("Hee hee, that one gets no real lead on me. Try another!")
    elif rocks in _USUAL_ROCKS:
        says = tr("Ouch: I throw rock two times in three. Once you know my favourite, you know what beats me.")
    else:
        says = tr(
            "Ouch: in the long run I throw rock two times in three, and paper beats it. "
            "In our short match it was {rocks} in {count}, but that was just luck.",
            rocks=rocks,
            count=PIP_ROUNDS,
        )
    return Slide(says, picture, [] if won else choices, suspense_ms=800, done=won, host=PIP, **reaction(won))


def play_oracle(notes: Notes) -> Slide:
    table, choices = match_against(notes, "oracle", ORACLE_ROUNDS)
    points, mix = table.position.match.points, mix_of(notes.get("oracle", ""))
    if left := ORACLE_ROUNDS - points.played:
        says = tr(
            "I am the Oracle, and I shall look for your habits as you did for Pip’s. Rounds left: {left}.", left=left
        )
    elif points.wins < points.losses and _is_nearly_even(mix):
        says = tr(
            "I came out ahead, though you used each throw about equally. "
            "That was luck, or a habit in the order of your throws."
        )
    elif points.wins < points.losses:
        says = tr("I came out ahead. Let us see what you showed me.")
    else:
        says = tr("You held me off, for now. But let us see what you showed me.")
    return Slide(says, choices=choices, table=table, host=ORACLE, done=not left)


def beat_yourself(notes: Notes) -> Slide:
    throws, name, title = notes["oracle"], "reply", tr("Your throws against the Oracle")
    question = tr("Here is your mix of throws. If you kept to it, which throw would beat you most?")
    # A nearly even mix has no clear answer, so use a made-up one, unless saved notes already hold a right reply.
    if _is_nearly_even(mix := mix_of(throws)) and not (name in notes and _is_best(notes[name], mix)):
        throws, name, title = _LEANING_THROWS, "leaning reply", tr("A mix with a favourite")
        question = tr("Your mix was nearly even, so suppose you had thrown these. Which throw would beat you most?")
    mix, picture = mix_of(throws), pictures.tally(title, throws)
    choices = throw_choices(lambda throw: notes.setter(**{name: throw}))
    if name not in notes:
        return Slide(question, picture, choices, host=ORACLE)
    if right := _is_best(notes[name], mix):
        says = tr(
            "Yes, that would put me about {lead} points ahead in 100 rounds. Even a small gap can be used.",
            lead=round(best_earnings(mix) * 100),
        )
    else:
        says = tr("I can do better. Look for the throw that beats many of yours and loses to few.")
    return Slide(says, picture, [] if right else choices, done=right, host=ORACLE, **reaction(right))


def _triangle(notes: Notes, name: str, start: Mix, goals: list[Mix]) -> tuple[list[Mix], Picture, list[Choice]]:
    """Returns the mixes tried so far, their picture, and the choices, which are empty once a goal is reached."""
    path: list[Mix] = [tuple(mix) for mix in notes.get(name, [start])]

    def move_to(mix: Mix) -> None:
        notes.set(**{name: [*(each for each in path if each != mix), mix]})

    if name in notes and path[-1] in goals:
        return path, pictures.triangle(path[-1], ALL_MIXES if path[-1] == EVEN else path, None), []
    choices = throw_choices(lambda throw: partial(move_to, mixes.with_more(path[-1], throw)))
    return path, pictures.triangle(path[-1], path, move_to), choices


def worst_mix(notes: Notes) -> Slide:
    corners = [mix for mix in ALL_MIXES if PARTS in mix]
    _, picture, choices = _triangle(notes, "worst", _FIRST_MIX, corners)
    if choices:
        says = tr("Each dot is a mix of throws. Drag the blue one, or add throws, to find the easiest mix to beat.")
        return Slide(says, picture, choices, host=ORACLE)
    says = tr("A corner: always the same throw. I would win every single round.")
    return Slide(says, picture, mood=Mood.TRIUMPHANT, cue=Cue.POINT_OPPONENT, done=True, host=ORACLE)


def safe_mix(notes: Notes) -> Slide:
    path, picture, choices = _triangle(notes, "safe", tuple(notes["worst"][-1]), [EVEN])
    if not choices:
        if notes["exists"]:
            says = tr("A third of each, and I earn nothing. You were right: here is the one unbeatable mix.")
        else:
            says = tr("A third of each, and I earn nothing. You said “no way”, yet this one mix is unbeatable.")
        return Slide(says, picture, mood=Mood.BEATEN, cue=Cue.WIN, done=True, host=ORACLE)
    if len(path) > _TRIES_BEFORE_A_HINT:
        says = tr("I feed on whatever you throw too often. What if nothing were your favourite?")
    else:
        says = tr("I know your mix, and I always pick the best reply. Find a mix that earns me nothing.")
    return Slide(says, picture, choices, Mood.SMUG if best_earnings(path[-1]) > 0.2 else Mood.RATTLED, host=ORACLE)


def never_ahead(notes: Notes) -> Slide:
    score = against_pip(notes, EVEN, LONG_TRIAL) if "even bet" in notes else None
    tried = [Trial(tr("Always paper"), "paper", notes["always P"]), Trial(tr("A third of each"), _DIE, score)]
    picture = pictures.trials(tr("{count} rounds against Pip", count=LONG_TRIAL), tried, 1)
    if score is None:
        choices = numbered(
            notes, "even bet", {1: tr("It wins big"), 0: tr("About even"), -1: tr("It loses")}, Cue.SHAKE
        )
        return Slide(tr("A third of each is how I play! How will it do against Pip, who loves rock?"), picture, choices)
    if right := notes["even bet"] == 0:
        says = tr("Yes, a draw apart from luck, even against Pip! Safe also means that you never really get ahead.")
    else:
        says = tr(
            "Surprise: a draw apart from luck, even against Pip! Safe also means that you never really get ahead."
        )
    return Slide(says, picture, suspense_ms=1000, done=True, **reaction(right))


def roll_a_die(notes: Notes) -> Slide:
    third = ORACLE_TRIAL // 3
    ways = {
        "1": (tr("Go in order"), "scissors", RPS.moves * third),
        "2": (tr("Roll a die"), _DIE, mixes.draw_throws(notes.chance("die"), EVEN, ORACLE_TRIAL)),
    }

    def try_out(key: str) -> None:
        notes.set(**{f"way {key}": against_oracle(notes, ways[key][2]), "way": key})

    tried = [Trial(label, art, notes.get(f"way {key}", None)) for key, (label, art, _) in ways.items()]
    picture = pictures.trials(
        tr("{count} rounds against the Oracle", count=ORACLE_TRIAL), tried, int(notes.get("way", 0)) - 1
    )
    left = [key for key in ways if f"way {key}" not in notes]
    choices = [
        Choice(ways[key][0], key if len(left) > 1 else ENTER, partial(try_out, key), cue=Cue.SHAKE) for key in left
    ]
    if "way" not in notes:
        says = tr("To get a third of each, you could go rock, paper, scissors in order, or roll a die. Which is safe?")
        return Slide(says, picture, choices)
    if not left:
        says = tr("A fixed order gets read, but against a die only luck counts. When in doubt, be truly random!")
    elif notes["way"] == "1":
        says = tr("Oops, the order gave you away! Now try the die.")
    else:
        says = tr("Yes, nobody can read a die, so that score is pure luck. Now try going in order.")
    return Slide(says, picture, choices, Mood.RATTLED if left == ["2"] else Mood.SMUG, Cue.LAND, 900, done=not left)


LESSON = Lesson(
    lambda: tr("The unbeatable throw"),
    TUMBLE,
    [play_pip, beat_pip, play_oracle, beat_yourself, worst_mix, safe_mix, never_ahead, roll_a_die],
    "oracle",
)
