"""What the stops of rock-paper-scissors say and draw, recounted."""

import re
from itertools import cycle, product

import pytest

from coin_games_gui.ui.theme import colors
from tests.path.able import rps as able
from tests.path.able.rps import BEATER
from tests.path.recounting import saying, screens_of
from tests.path.stop_players import open_stop, play

pytestmark = pytest.mark.usefixtures("qapp")
CARDS = {
    f"I {verb} {what}": (back, seat, steps)
    for what, back, seat in (("your last throw", 1, 0), ("my last throw", 1, 1), ("your throw before last", 2, 0))
    for steps, verb in enumerate(("repeat" if seat else "copy", "beat", "lose to"))
}


def throws_in(words):
    return [each[0].upper() for each in re.findall(r"\b(rock|paper|scissors)\b", words)]


def test_pip_keeps_to_the_cards_that_he_lights_and_counts_your_wins():
    screens = screens_of("one-habit")
    for each in (each for each in screens if not each.slide.choices):
        rounds, sight = able.rounds_in(each.shown), each.sight()
        frames = [box for box in sight.all("box", ink=colors().prize.upper()) if box.box.width() > 100]
        lit = [
            CARDS[text.name]
            for box in sorted(frames, key=lambda box: box.y)
            for text in sight.within(box.box).all("text")
            if text.name in CARDS
        ]
        assert len(lit) == (2 if each.number == 3 else 1)
        assert all(able.fitting([card], rounds, range(first, len(rounds), len(lit))) for first, card in enumerate(lit))
    for each in saying(screens, "read me like a book") + saying(screens, "and you need"):
        won = "".join("W" if BEATER[its] == yours else " " for yours, its in able.rounds_in(each.shown))
        assert each.numbers[0] == len(won.split(" ")[-1])
    for each in saying(screens, "so you needed"):
        assert throws_in(each.says) == [its := able.rounds_in(each.shown)[-1][1], BEATER[its]]
    for each in saying(screens, "Which cards could"):
        *_, before, last = able.rounds_in(each.shown)
        assert throws_in(each.says) == [*before, last[1]]


@pytest.mark.parametrize("throws", ["R", "RP", "RPS", "RSP"])
def test_no_fixed_round_of_throws_beats_pip(throws):
    for seed in range(10):
        model, keys = open_stop("one-habit", seed), cycle(throws)
        play(model, lambda seen, keys=keys: "N" if "N" in seen.choices else next(keys), 40)
        assert model.stars == 0


def test_only_the_player_crosses_a_card_out():
    model = open_stop("one-habit")
    for key, left in (("R", 6), ("P", 6), ("2", 5), ("5", 4), ("2", 5)):
        model.choose(next(each for each in model.slide.choices if each.key == key).action)
        assert sum(card in model.slide.picture.description for card in CARDS) == left


@pytest.mark.parametrize("key", ["one-habit", "change-of-rule"])
def test_the_rounds_drawn_are_those_played(key):
    for each in screens_of(key, 1, 0)[::5]:
        rounds, arts = able.rounds_in(each.shown), each.sight().all("art")
        for seat, y in enumerate((46, 92)):
            drawn = [art.name[0].upper() for art in arts if abs(art.y - y) < 3 and "fist" not in art.name]
            assert drawn == [played[seat] for played in rounds[-len(drawn) :]] and len(drawn) >= min(11, len(rounds))


def test_a_suspect_is_caught_only_with_proof():
    screens = screens_of("two-suspects", blind_moves=80)
    for each in saying(screens, "suspects still fit") + saying(screens, "answer leaves"):
        assert each.numbers == [len(able.still_suspected(each.shown))]
    for each in saying(screens, "would answer that"):
        answers = [robot[each.moves[-2:]] for robot in able.still_suspected(each.shown).values()]
        assert each.numbers == [answers.count(throws_in(each.says)[0])] and each.numbers[0] > 1
    for each in saying(screens, "Caught!") + saying(screens, "innocent"):
        (guilty,) = able.still_suspected(each.shown)
        assert each.slide.done == (each.moves[-1] == str(guilty))
    for each in saying(screens, "Only one round out of nine"):
        assert len(able.telling_rounds(able.suspects_in(each.shown), 1)) == 1
    assert [len(able.suspects_in(each.shown)) for each in screens if each.slide.done][:5] == [2, 3, 3, 5, 6]


@pytest.mark.parametrize("puzzle", range(5))
def test_no_try_clears_a_suspect_whom_another_try_finds_guilty(puzzle):
    for seed in range(3):
        model, suspected = open_stop("two-suspects", seed), []
        play(model, able.question, until=puzzle)
        for throws in product("RPS", repeat=4):
            model.try_again()
            for throw in throws:
                if choice := next((each for each in model.slide.choices if each.key == throw), None):
                    model.choose(choice.action)
            suspected.append(set(able.still_suspected(model.slide.picture.description)))
        assert len(set.intersection(*suspected)) == 1


def gain_of(reply, stakes, held):
    pays = dict(zip("RPS", stakes, strict=True))
    return sum(
        count * (pays[reply] * (BEATER[throw] == reply) - pays[throw] * (BEATER[reply] == throw))
        for throw, count in zip("RPS", held, strict=True)
    )


def test_a_mix_passes_only_if_no_reply_gains_on_it():
    screens = screens_of("find-the-mix")
    for each in saying(screens, "Then I throw"):
        gains = {reply: gain_of(reply, *able.bag_in(each.shown)) for reply in "RPS"}
        assert each.numbers[0] - each.numbers[1] == gains[throws_in(each.says)[0]] == max(gains.values()) > 0
    for each in saying(screens, "Nothing gains"):
        (stakes, held), (rich, guard) = able.bag_in(each.shown), throws_in(each.says)
        assert [gain_of(reply, stakes, held) for reply in "RPS"] == [0, 0, 0]
        assert stakes["RPS".index(rich)] == max(stakes) and guard == BEATER[rich]
        assert each.numbers == [round(100 * max(held) / sum(held))] and held["RPS".index(guard)] == max(held)


def test_when_rock_pays_double_it_is_paper_half_the_time():
    bags = [
        held for held in product(range(1, 7), repeat=3) if all(gain_of(reply, (2, 1, 1), held) <= 0 for reply in "RPS")
    ]
    assert bags == [(1, 2, 1), (2, 4, 2), (3, 6, 3)]


def test_tock_announces_nothing_until_the_end_and_then_tells_the_truth():
    screens = screens_of("change-of-rule")
    for each in (each for each in screens if each.slide.choices and each.moves):
        said = re.fullmatch(r"Clank! Bolts left: (\d+)\.|Tick-tock, I threw (\w+)\. Hearts left: (\d+)\.", each.says)
        assert f"Bolts left: {said[1]}." in each.shown or f"Hearts: {said[3]}." in each.shown
        assert "From round" not in each.shown and throws_in(each.says) in ([], [able.rounds_in(each.shown)[-1][1]])
    for each in (each for each in screens if not each.slide.choices):
        rounds, cards = able.rounds_in(each.shown), re.findall(r"From round (\d+): ([^.]+)", each.shown)
        for place in range(1, len(rounds)):
            card = [CARDS[words] for first, words in cards if int(first) <= place + 1][-1]
            assert able.throw_by(card, rounds[:place]) == rounds[place][1]
        if each.slide.done:
            assert (
                len(cards) == (3 if each.number == 2 else 2)
                and 12 < len(each.moves) <= 17
                and "Bolts left: 0" in each.shown
            )
