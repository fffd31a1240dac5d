"""The hustle: every pattern is equally likely, and yet whoever chooses second wins."""

from collections import Counter

from coin_games_gui.games.penney.cast import HUSTLER
from coin_games_gui.games.penney.lesson.pictures import counts_picture, games_picture, race_picture
from coin_games_gui.games.penney.lesson.table import Games
from coin_games_gui.games.penney.lesson.trick_pictures import (
    LOOP,
    MAP,
    map_picture,
    map_spot,
    recipe_picture,
    recipe_steps,
)
from coin_games_gui.games.penney.position import Phase
from coin_games_gui.rules.coin import SIDES, TAILS, toss
from coin_games_gui.rules.penney.game import all_sequences
from coin_games_gui.rules.penney.odds import best_response, win_probability
from coin_games_gui.rules.penney.simulation import simulate
from coin_games_gui.slides.notes import Notes
from coin_games_gui.slides.slide import Choice, Lesson, Slide, numbered, side_choices
from coin_games_gui.ui.audio.sound import Cue
from coin_games_gui.ui.drawing.characters import Mood
from coin_games_gui.ui.keys import ENTER
from coin_games_gui.ui.words import coin_letters, tr

_PATTERNS, _TRIPLES, _MANY_GAMES, _GAMES_EACH = all_sequences(3), 24_000, 1000, 3
_EXAMPLE_PAIR, _WORST_PAIR = ("HTT", best_response("HTT")), ("HHH", "THH")


def _facts(pattern: str) -> dict[str, object]:
    reply = best_response(pattern)
    part, whole = win_probability(reply, pattern).as_integer_ratio()
    return {"pattern": coin_letters(pattern), "reply": coin_letters(reply), "part": part, "whole": whole}


def equal_chances(notes: Notes) -> Slide:
    if "counted" not in notes:
        says = tr("They call me the Hustler, friend. Three tosses can fall in eight patterns: is any of them special?")
        go = Choice(tr("Toss and count"), ENTER, notes.setter(counted=True), "heads", Cue.TOSS)
        return Slide(says, counts_picture(dict.fromkeys(_PATTERNS, 0)), [go])
    tosses = "".join(notes.chance("triples").choices(SIDES, k=3 * _TRIPLES))
    counts = Counter(tosses[start : start + 3] for start in range(0, len(tosses), 3))
    says = tr("None is: give or take a little luck, they all come up equally often.")
    return Slide(says, counts_picture({each: counts[each] for each in _PATTERNS}), suspense_ms=900, done=True)


def bet(notes: Notes) -> Slide:
    rng, tosses = notes.chance("example"), ""
    while not tosses.endswith(_EXAMPLE_PAIR):
        tosses += toss(rng)
    picture = race_picture(_EXAMPLE_PAIR, tosses)
    if "thinks_it_fair" not in notes:
        says = tr("You pick a pattern, then I do, and we toss until one comes up, like this. Is that a fair game?")
        choices = numbered(notes, "thinks_it_fair", {True: tr("It’s fair"), False: tr("It’s not fair")})
        return Slide(says, picture, choices)
    if notes["thinks_it_fair"]:
        return Slide(tr("What could be fairer? Pull up a chair."), picture, mood=Mood.SMUG, done=True)
    return Slide(
        tr("Not fair, when I even let you choose first? Sit down and see."), picture, mood=Mood.RATTLED, done=True
    )


def play_him(notes: Notes) -> Slide:
    games = Games(notes, "his games", opener=0, count=_GAMES_EACH)
    position, (wins, losses, _) = games.position, games.position.match.points
    if position.phase is Phase.CHOOSING:
        first = tr("Three games, and you choose first. Pick a pattern of three tosses.")
        says = tr("After you, again. Any pattern you like.") if wins + losses else first
    elif position.phase is not Phase.OVER:
        says = tr(
            "You take {pattern}, so I’ll take {reply}. Watch the last three tosses.", **_facts(position.patterns[0])
        )
    elif not games.done and position.winner:
        says = tr("Mine came first. Bad luck, friend.")
    elif not games.done:
        says = tr("Yours came first. See, anyone can win!")
    elif wins > losses:
        says = tr(
            "You beat me {wins}–{losses}! But three games can be luck, and I’m not worried.", wins=wins, losses=losses
        )
    else:
        says = tr("That’s {losses}–{wins} to me. Only luck, I’m sure.", wins=wins, losses=losses)
    if games.done:
        notes.set(pattern=position.patterns[0])
    return Slide(says, choices=games.choices(), table=games.table, done=games.done)


def a_thousand_games(notes: Notes) -> Slide:
    runs = notes.get("runs", 0)
    pattern = _PATTERNS[(_PATTERNS.index(notes["pattern"]) + max(0, runs - 1)) % len(_PATTERNS)]
    pair, facts = (pattern, best_response(pattern)), _facts(pattern)
    label, key = (tr("Another pattern"), "1") if runs else (tr("Play them all"), ENTER)
    go = Choice(label, key, notes.setter(runs=runs + 1), cue=Cue.TOSS)
    if not runs:
        says = tr("Luck can’t last for a thousand games. Shall we play your {pattern} against my {reply}?", **facts)
        return Slide(says, games_picture(pair, _MANY_GAMES, None), [go])
    wins = simulate(*pair, _MANY_GAMES, seed=notes.chance(f"thousand/{runs}").getrandbits(32))
    if runs > 1:
        says = tr(
            "Against {pattern} I take {reply}, and win {won}. I have an answer to all eight.",
            won=_MANY_GAMES - wins,
            **facts,
        )
    elif notes["thinks_it_fair"]:
        says = tr(
            "You called it fair, and I won {won} of the thousand. I never touched the coin.", won=_MANY_GAMES - wins
        )
    else:
        says = tr("You were right: I won {won} of the thousand. But how, with an honest coin?", won=_MANY_GAMES - wins)
    picture = games_picture(pair, _MANY_GAMES, wins)
    return Slide(says, picture, [go], Mood.TRIUMPHANT, Cue.POINT_OPPONENT, suspense_ms=1400, done=True)


def _coin_choices(notes: Notes, name: str, tosses: str) -> list[Choice]:
    return side_choices(lambda side: notes.setter(**{name: tosses + side}), Cue.LAND)


def be_the_coin(notes: Notes) -> Slide:
    tosses, facts = notes.get("free tosses", ""), _facts(_WORST_PAIR[0])
    picture, lost = race_picture(_WORST_PAIR, tosses), tosses.endswith(_WORST_PAIR[1])
    if tosses.endswith(_WORST_PAIR[0]):
        says = tr("Three heads straight off: a real coin does that 1 time in 8. Is there another way?")
        return Slide(says, picture, mood=Mood.RATTLED, cue=Cue.POINT_YOU, suspense_ms=150, done=True)
    says = tr(
        "To see how I do it, be the coin and decide every toss yourself. Make {pattern} come up before my {reply}.",
        **facts,
    )
    if lost:
        says = tr("My {reply} got there first. Start afresh, and think about your very first toss.", **facts)
    choices = _coin_choices(notes, "free tosses", "" if lost else tosses)
    return Slide(says, picture, choices, Mood.SMUG if lost else Mood.WAITING, suspense_ms=150)


def after_a_tail(notes: Notes) -> Slide:
    tosses, facts = notes.get("tosses after a tail", TAILS), _facts(_WORST_PAIR[0])
    if tosses.endswith(_WORST_PAIR[1]):
        says = tr(
            "It can’t be done: I end the way you begin, so I finish first. That’s how I win {part} games in {whole}.",
            **facts,
        )
        picture = race_picture(_WORST_PAIR, tosses, too_late=True)
        return Slide(says, picture, mood=Mood.TRIUMPHANT, cue=Cue.POINT_OPPONENT, suspense_ms=150, done=True)
    says = tr("This time a tail has come up. Now try to get {pattern} before my {reply}.", **facts)
    choices = _coin_choices(notes, "tosses after a tail", tosses)
    return Slide(says, race_picture(_WORST_PAIR, tosses), choices, suspense_ms=150)


def the_recipe(notes: Notes) -> Slide:
    steps_done, facts = notes.get("recipe steps", 0), _facts(notes["pattern"])
    says = (
        tr("I can do that to any pattern. Take a copy of your {pattern}, and look at its second coin.", **facts),
        tr("That gives me one new coin, the opposite of your second. Add it in front."),
        tr("Now I have one coin too many. Drop the last."),
        tr("There’s my {reply}, which ends the way your {pattern} begins. It wins {part} games in {whole}.", **facts),
    )[steps_done]
    advance = notes.setter(**{"recipe steps": steps_done + 1})
    choices = [Choice(words, ENTER, advance, cue=Cue.FLIP) for words in recipe_steps()[steps_done:][:1]]
    picture, mood = recipe_picture(notes["pattern"], steps_done), Mood.WAITING if choices else Mood.SMUG
    return Slide(says, picture, choices, mood, suspense_ms=600, done=not choices)


def hustle_him_back(notes: Notes) -> Slide:
    games = Games(notes, "your games", opener=1, count=_GAMES_EACH)
    position, choices, (wins, losses, _) = games.position, games.choices(), games.position.match.points
    yours, his = position.patterns
    facts = _facts(his) | {"second": coin_letters(his[1]), "flipped": coin_letters(best_response(his)[0])}
    if position.refusal or (position.phase is Phase.READY and yours != best_response(his)):
        says = tr(
            "That’s not the trick. My second coin is {second}, so start with {flipped} and then copy my first two.",
            **facts,
        )
        choices = [games.show_me(best_response(his)), games.pick_again()]
    elif position.phase is Phase.CHOOSING and wins + losses == _GAMES_EACH - 1:
        says = tr("Last game, and no hints. I take {pattern}.", **facts)
    elif position.phase is Phase.CHOOSING:
        says = tr(
            "I’ll go first, with {pattern}. Hustle me: add the opposite of my second coin in front, and drop my last.",
            **facts,
        )
    elif position.phase is not Phase.OVER:
        says = tr("Oh dear, you’ve got it. Your {reply} beats my {pattern} in {part} games out of {whole}.", **facts)
    elif not games.done and position.winner:
        says = tr("Phew, I got lucky. The trick wins most games, but not all.")
    elif not games.done:
        says = tr("Ouch. So that’s how it feels.")
    elif wins > losses:
        says = tr("Hustled at my own table, {wins}–{losses}! I should never have gone first.", wins=wins, losses=losses)
    else:
        says = tr("Luck saved me, though you had the edge every time. Over a thousand games you’d clean me out.")
    return Slide(says, choices=choices, table=games.table, done=games.done)


def the_best_pattern(notes: Notes) -> Slide:
    tried = notes.get("tried", [])
    if set(tried) >= LOOP:
        says = tr(
            "It’s a loop, like rock-paper-scissors. There is no best pattern, because every one is beaten by another."
        )
        return Slide(says, map_picture(tried), mood=Mood.SMUG, cue=Cue.POINT_YOU, suspense_ms=400, done=True)
    says = tr("Why not go first and simply take the best pattern of all? Choose your champion.")
    if tried and best_response(tried[-1]) in tried:
        says = tr(
            "No, {reply} beats {pattern}, and you’ve seen that one beaten too. Try one with no arrow pointing at it.",
            **_facts(tried[-1]),
        )
    elif tried:
        says = tr("No, {reply} beats {pattern}. So perhaps {reply} is the best: try it.", **_facts(tried[-1]))
    notes_after = {each: notes.setter(tried=[*(old for old in tried if old != each), each]) for each in MAP}
    choices = [
        Choice(coin_letters(each), str(key), notes_after[each], spot=map_spot(each)) for key, each in enumerate(MAP, 1)
    ]
    return Slide(says, map_picture(tried), choices, suspense_ms=400)


def first_or_second(notes: Notes) -> Slide:
    if notes.get("turn", 1) == 2:
        says = tr("Always choose second, partner. Add the opposite of their second coin in front, and drop their last.")
        picture = recipe_picture(notes.chance("friend").choice(_PATTERNS), len(recipe_steps()), seat=1)
        return Slide(says, picture, mood=Mood.TRIUMPHANT, cue=Cue.WIN, done=True)
    says = tr("One last test. A friend wants to play you: do you choose first or second?")
    if "turn" in notes:
        says = tr("Then your friend can beat whatever you pick. Think again: first or second?")
    turns = numbered(notes, "turn", {1: tr("First"), 2: tr("Second")})
    return Slide(says, choices=turns, mood=Mood.SMUG if "turn" in notes else Mood.WAITING)


LESSON = Lesson(
    lambda: tr("The hustle"),
    HUSTLER,
    [
        equal_chances,
        bet,
        play_him,
        a_thousand_games,
        be_the_coin,
        after_a_tail,
        the_recipe,
        hustle_him_back,
        the_best_pattern,
        first_or_second,
    ],
    "computer",
)
