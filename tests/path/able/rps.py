"""Able players of the stops, by key."""

import re
from itertools import product
from math import gcd

BEATER = {"R": "P", "P": "S", "S": "R"}
# A card is how many rounds back it looks, whose throw, and how many times it takes what beats that.
SIX_CARDS = [(1, seat, steps) for seat in (0, 1) for steps in range(3)]
NINE_CARDS = [*SIX_CARDS, *((2, 0, steps) for steps in range(3))]


def beating(throw, times=1):
    return "RPS"[("RPS".index(throw) + times) % 3]


def rounds_in(shown):
    return [(yours[0], its[0].upper()) for yours, its in re.findall(r"(Rock|Paper|Scissors) against (\w+)\.", shown)]


def throw_by(card, rounds):
    back, seat, steps = card
    return beating(rounds[-back][seat], steps) if len(rounds) >= back else None


def fitting(cards, rounds, places):
    return [
        card for card in cards if all(throw_by(card, rounds[:place]) in (None, rounds[place][1]) for place in places)
    ]


def read_pip(seen):
    if "N" in seen.choices:
        return "N"
    rounds = rounds_in(seen.shown)
    cards, places = NINE_CARDS if "9" in seen.choices else SIX_CARDS, range(len(rounds))
    if "top row" in seen.opening:
        cards, places = [card for card in cards if card[1] == len(rounds) % 2], places[len(rounds) % 2 :: 2]
    return beating(throw_by(fitting(cards, rounds, places)[0], rounds) or "R")


def face_tock(seen):
    """Goes by a card that fits the most of the latest rounds."""
    if "N" in seen.choices:
        return "N"
    rounds = rounds_in(seen.shown)
    cards = next(filter(None, (fitting(SIX_CARDS, rounds, range(start, len(rounds))) for start in range(len(rounds)))))
    return beating(
        throw_by(cards[0], rounds), ["Tie", "Win", "Lose"].index(re.search(r"(\w+) this round", seen.shown)[1])
    )


def suspects_in(shown):
    """For each robot, its answer to each round."""
    robots = []
    for words in shown.split("Suspect ")[1:]:
        lines = dict(re.findall(r"After ([\w ]+), it throws (\w)", words))
        names, answers = {"R": "rock", "P": "paper", "S": "scissors"}, {}
        for yours, its in product("RPS", repeat=2):
            result = "a tie" if yours == its else "you win" if BEATER[its] == yours else "it wins"
            answers[yours + its] = next(
                lines[each] for each in (f"your {names[yours]}", f"its {names[its]}", result) if each in lines
            ).upper()
        robots.append(answers)
    return robots


def still_suspected(shown):
    answers = [each.upper() for each in re.findall(r"Then Tock throws (\w)", shown)]
    # Only the last round may lack an answer, which happens when it is a poor test.
    rounds = rounds_in(shown)[: None if re.search(r"Then Tock throws \w+\.( Your throw is \w+\.)?$", shown) else -1]
    tests = list(zip(map("".join, rounds), answers, strict=True))
    return {
        place: robot
        for place, robot in enumerate(suspects_in(shown), 1)
        if all(robot[staged] == answer for staged, answer in tests)
    }


def telling_rounds(robots, left):
    def can_finish(group):
        return len(group) < 2 or (left > 1 and telling_rounds(group, left - 1))

    return [
        staged
        for staged in robots[0]
        if all(can_finish([each for each in robots if each[staged] == answer]) for answer in "RPS")
    ]


def question(seen):
    if len(robots := still_suspected(seen.shown)) == 1:
        return str(*robots)
    left = (2 if "two rounds" in seen.opening else 1) - len(rounds_in(seen.shown))
    return telling_rounds(list(robots.values()), left)[0]["Your throw is" in seen.shown]


def bag_in(shown):
    """The stakes, and what the bag holds, for rock, paper and scissors."""
    stakes, held = zip(*re.findall(r"wins (\d+) points?, and your bag holds (\d)", shown), strict=True)
    return list(map(int, stakes)), list(map(int, held))


def fill_bag(seen):
    stakes, held = bag_in(seen.shown)
    return next(
        (throw for place, throw in enumerate("RPS") if held[place] < stakes[place - 1] // gcd(*stakes)), "Enter"
    )


ABLE = {"one-habit": read_pip, "two-suspects": question, "find-the-mix": fill_bag, "change-of-rule": face_tock}
