"""You can't be random: made-up tosses have too many runs, and that is what Classic's table catches."""

from collections import Counter
from functools import partial

from coin_games_gui.games.mind_reader.cast import CLASSIC
from coin_games_gui.games.mind_reader.lesson import pictures
from coin_games_gui.games.mind_reader.lesson.pictures import LONG_RUN, ROW_BOXES, RUNS_CHARTED, TOSSES, Row
from coin_games_gui.opponents.habitual import made_up_tosses
from coin_games_gui.rules.coin import HEADS, SIDES
from coin_games_gui.rules.evidence import human_odds
from coin_games_gui.rules.runs import after_run, fair_tosses, longest_run, run_lengths
from coin_games_gui.slides.notes import Notes
from coin_games_gui.slides.pictures import drawings
from coin_games_gui.slides.slide import Choice, Lesson, Slide, numbered, reaction, side_choices
from coin_games_gui.ui.audio.sound import Cue
from coin_games_gui.ui.drawing.characters import Mood
from coin_games_gui.ui.keys import BACKSPACE, ENTER
from coin_games_gui.ui.words import percent, tr

PAIRS, WATCHED, GUESSES, MANY = 4, 120, 2, 1000
# In 50 fair tosses, the number of runs is in this range five times in six, and the longest run averages about 6.
USUAL_RUNS = range(21, 31)
USUAL_LONGEST = 6


def make_up(notes: Notes) -> Slide:
    if "can fool" not in notes:
        coins = drawings(["heads", "tails", "heads"], tr("Three coins"))
        choices = numbered(notes, "can fool", {True: tr("Easily"), False: tr("I doubt it")})
        return Slide(
            tr(
                "I am Classic, and I read minds. "
                "Could you make up coin tosses so well that I can’t tell them from real ones?"
            ),
            coins,
            choices,
        )
    mine = notes.get("mine", "")
    if len(mine) == TOSSES:
        return Slide(tr("Fifty, thank you. Now for the real thing."), pictures.making_up(mine), cue=Cue.LAND, done=True)
    if notes["can fool"]:
        says = tr("They all say that. Make up 50 tosses, as random as you can!")
    else:
        says = tr("How modest. Make up 50 tosses anyway, as random as you can!")
    undo = Choice(tr("Take one back"), BACKSPACE, notes.setter(mine=mine[:-1]), hidden=True)
    return Slide(
        says, pictures.making_up(mine), [*side_choices(partial(notes.adder, "mine"), Cue.TICK), undo], Mood.SMUG
    )


def _both(notes: Notes) -> tuple[Row, Row]:
    return Row(tr("Yours"), notes["mine"]), Row(tr("A real coin"), fair_tosses(notes.chance("real"), TOSSES))


def compare(notes: Notes) -> Slide:
    mine, real = _both(notes)
    if "tossed" not in notes:
        toss = Choice(tr("Toss 50 times"), ENTER, notes.setter(tossed=True), "heads", Cue.TOSS)
        return Slide(tr("Now toss a real coin 50 times."), pictures.rows([mine, real._replace(tosses="")]), [toss])
    if "judged" not in notes:
        judge = Choice(tr("Go on, then"), ENTER, notes.setter(judged=True), cue=Cue.FLIP)
        says = tr("Now I shall cover the names, and pick the fake from the tosses alone.")
        return Slide(says, pictures.rows([mine, real._replace(falling=True)]), [judge], cue=Cue.LAND, suspense_ms=1200)
    if fooled := human_odds(mine.tosses) <= human_odds(real.tosses):
        real = real._replace(stamp=tr("My pick"))
        says = tr("Bother, I picked the real coin: you fooled me! Let me show you what catches most people.")
    else:
        mine = mine._replace(stamp=tr("My pick"))
        if notes["can fool"]:
            says = tr("The top row is the fake, and you said “easily”! Want to know how I could tell?")
        else:
            says = tr("The top row is the fake, as you feared. Want to know how I could tell?")
    return Slide(says, pictures.rows([mine, real]), suspense_ms=450, done=True, **reaction(fooled))


def long_runs(notes: Notes) -> Slide:
    if "run bet" not in notes:
        choices = [
            Choice(tr("About {length}", length=length), str(length), notes.setter(**{"run bet": length}))
            for length in (2, 4, USUAL_LONGEST)
        ]
        says = tr("A run is a streak of one side. In 50 real tosses, how long is the longest run, on average?")
        return Slide(says, pictures.longest_runs([], None), choices)
    if "longest" not in notes:

        def toss_many() -> None:
            rng = notes.chance("many rows")
            found = (longest_run(fair_tosses(rng, TOSSES)) for _ in range(MANY))
            counts = Counter(min(max(length, RUNS_CHARTED[0]), RUNS_CHARTED[-1]) for length in found)
            notes.set(longest=[counts[length] for length in RUNS_CHARTED])

        toss = Choice(tr("Toss {count} rows", count=MANY), ENTER, toss_many, "heads", Cue.TOSS)
        return Slide(
            tr("One row could be luck, so let’s toss a thousand."), pictures.longest_runs([], notes["run bet"]), [toss]
        )
    share = percent(sum(notes["longest"][RUNS_CHARTED.index(LONG_RUN) :]) / MANY)
    if right := notes["run bet"] == USUAL_LONGEST:
        says = tr("Yes, about 6 on average! Of these real rows, {share} have a run of 5 or more.", share=share)
    else:
        says = tr(
            "Longer than you thought: about 6 on average! Of these real rows, {share} have a run of 5 or more.",
            share=share,
        )
    chart = pictures.longest_runs(notes["longest"], notes["run bet"])
    return Slide(says, chart, suspense_ms=1000, done=True, **reaction(right))


def your_runs(notes: Notes) -> Slide:
    if "marked" not in notes:
        mark = Choice(tr("Mark the runs"), ENTER, notes.setter(marked=True))
        return Slide(tr("So how about your runs?"), pictures.rows(_both(notes)), [mark])
    runs, longest, mood = len(run_lengths(notes["mine"])), longest_run(notes["mine"]), Mood.SMUG
    if runs > USUAL_RUNS[-1]:
        says = tr(
            "You made {runs} runs, where a coin makes about 25. Like most people, you switch too often.", runs=runs
        )
    elif runs < USUAL_RUNS[0]:
        says = tr(
            "A coin makes about 25 runs, and you made far fewer. Most people go the other way, and switch too often."
        )
    elif longest < LONG_RUN:
        says = tr(
            "You never went past {longest} in a row. Like most people, you stop a run when it feels too long.",
            longest=longest,
        )
    else:
        says = tr("You let a run reach {longest}, as a coin might. Most people switch far sooner.", longest=longest)
        mood = Mood.RATTLED
    return Slide(says, pictures.rows(_both(notes), runs=True), mood=mood, cue=Cue.LAND, suspense_ms=900, done=True)


def spot_the_fake(notes: Notes) -> Slide:
    pair, picks = notes.get("pair", 0), notes.get("picks", "")
    fakes = [notes.chance(f"fake's place {each}").choice("12") for each in range(PAIRS)]
    fake, real = made_up_tosses(notes.chance(f"fake {pair}"), TOSSES), fair_tosses(notes.chance(f"real {pair}"), TOSSES)
    names = {"1": tr("Row 1"), "2": tr("Row 2")}
    shown = [
        Row(name, fake, stamp=tr("The fake")) if key == fakes[pair] else Row(name, real) for key, name in names.items()
    ]
    if len(picks) == pair:
        choices = [Choice(name, key, notes.adder("picks", key), cue=Cue.FLIP) for key, name in names.items()]
        choices += [choice._replace(key="", spot=box) for choice, box in zip(choices, ROW_BOXES, strict=True)]
        says = tr(
            "My helper Pip made up one of these rows, the way people do. Which is the fake (pair {pair} of {pairs})?",
            pair=pair + 1,
            pairs=PAIRS,
        )
        return Slide(says, pictures.rows([row._replace(stamp="") for row in shown]), choices)
    right, done = picks[pair] == fakes[pair], pair == PAIRS - 1
    hard = len(run_lengths(fake)) <= len(run_lengths(real))
    if done:
        spotted = sum(map(str.__eq__, picks, fakes))
        says = tr(
            "You spotted {spotted} of {pairs}. The best clue to a fake is lots of short runs.",
            spotted=spotted,
            pairs=PAIRS,
        )
    elif right:
        says = tr("Right, and that was a hard one!") if hard else tr("Right! The fake switches more often.")
    elif hard:
        says = tr("Bad luck: this time the coin switched just as much as Pip.")
    else:
        says = tr("No, that was the coin. The fake has more runs, and shorter ones.")
    choices = [] if done else [Choice(tr("Another pair"), ENTER, notes.setter(pair=pair + 1))]
    return Slide(says, pictures.rows(shown, runs=True), choices, suspense_ms=450, done=done, **reaction(right))


def read_a_mind(notes: Notes) -> Slide:
    """The player predicts Pip twice, with and then without the box highlighted, and then chooses for Pip."""
    pip, picks = made_up_tosses(notes.chance("pip"), WATCHED + GUESSES), notes.get("guesses", "")
    if "watched" not in notes:
        watch = Choice(tr("Watch Pip"), ENTER, notes.setter(watched=True), cue=Cue.SHAKE)
        says = tr("A habit lets me read minds. For every four choices in a row, I count what Pip picks next.")
        return Slide(says, pictures.classic_table(""), [watch])
    seen, choices = pip[: WATCHED + len(picks)], side_choices(partial(notes.adder, "guesses"), None)
    right = list(map(str.__eq__, picks, pip[WATCHED:]))
    if not picks:
        says = tr("Now you be the mind reader: the lit box shows what Pip did after these four. What comes next?")
        return Slide(says, pictures.classic_table(seen, filling=True), choices, cue=Cue.LAND, suspense_ms=2400)
    if len(picks) < GUESSES:
        if right[-1]:
            says = tr("Caught him! Now with no light: find the box for his last four, and guess again.")
        else:
            says = tr("He slipped away. Now with no light: find the box for his last four, and guess again.")
        return Slide(says, pictures.classic_table(seen, right, lit=False), choices, **reaction(right[-1]))
    picture = pictures.classic_table(seen, right, close_up=True)
    if len(picks) == GUESSES:
        says = tr(
            "In a long game, the bigger number catches Pip 7 times in 10. Now change seats: "
            "you are Pip, so choose the side that I will not guess!"
        )
        return Slide(says, picture, choices, **reaction(right[-1]))
    heads, tails = pictures.lit_counts(seen)
    escaped = heads == tails or (picks[GUESSES] == HEADS) == (heads < tails)
    if heads == tails:
        says = tr("These numbers are equal, so I had nothing to go on. That table is my whole secret!")
    elif escaped:
        says = tr("You escaped, because I always guess the bigger number. That table is my whole secret!")
    else:
        says = tr("I caught you, because I always guess the bigger number. That table is my whole secret!")
    picture = pictures.classic_table(seen, right, close_up=True, pick=picks[GUESSES], escaped=escaped)
    return Slide(says, picture, done=True, **reaction(escaped))


def what_next(notes: Notes) -> Slide:
    run = HEADS * 4
    if "due" not in notes:
        choices = numbered(notes, "due", {"H": tr("Heads again"), "T": tr("Tails is due"), "": tr("It’s 50–50")})
        return Slide(
            tr("Last question: a real coin has just landed heads four times. What comes next?"),
            pictures.what_follows(run),
            choices,
        )
    followers = after_run(notes.chance("after a run"), run, MANY)
    if right := not notes["due"]:
        says = tr(
            "Yes, as {count} tries show: a coin has no memory. So dare to repeat yourself, and try a match!", count=MANY
        )
    else:
        says = tr(
            "It’s 50–50, as {count} tries show: a coin has no memory. So dare to repeat yourself, and try a match!",
            count=MANY,
        )
    picture = pictures.what_follows(run, [followers.count(side) for side in SIDES])
    return Slide(says, picture, suspense_ms=900, done=True, **reaction(right))


LESSON = Lesson(
    lambda: tr("You can’t be random"),
    CLASSIC,
    [make_up, compare, long_runs, your_runs, spot_the_fake, read_a_mind, what_next],
    "classic",
)
