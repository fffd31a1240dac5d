"""Every answer reaches the right pupil, once."""

from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from coin_games_gui.classroom.classes.class_format import decode, encode
from coin_games_gui.classroom.classes.entries import Origin, Stamp
from coin_games_gui.classroom.classes.pupils import Pupil, SchoolClass
from coin_games_gui.classroom.collecting.intake import Arrival, Fate, Intake, arriving_now, mark_of

REGISTER = ["José Álvarez", "Siobhán O'Neill", "Jack Smith", "Jack Brown", "Ana Bell", "Ana Moss", "Łukasz Wójcik"]
REGISTER += ["Jean-Luc Dubois", "Alexander Clarke", "Amelia Reed", "Jürgen Strauß", "佐藤 花子", "Desk 1", "Desk 12"]
A, B, C = "HTTH" * 5, "HHTT" * 5, "THHH" * 5


def listing(*names):
    return SchoolClass("id", "9b", pupils=tuple(Pupil(f"p{at}", name, True) for at, name in enumerate(names)))


def hand_in(name, run, time=1):
    return Arrival(name, {"run": run}, Stamp(time, Origin.HAND_IN), mark_of(name, run, time))


def typed(name, run):
    return arriving_now([(name, {"run": run})], Origin.TYPED)[0]


def after(content, *arrivals, lesson="unusual"):
    intake = Intake(content, lesson, arrivals)
    assert not intake.unclear
    return intake.result


def runs(content):
    return [(name, work["run"]) for name, work in content.work_in("unusual")]


def offered(intake):
    return [each.name for each in intake.offered(intake.unclear[0])]


def table(*rows):
    work = ((name, {"tosses": tosses} | ({"truth": truth} if truth else {})) for name, tosses, truth in rows)
    return arriving_now(work, Origin.TABLE)


@pytest.mark.parametrize(
    ("given", "pupil"),
    [
        *((each, "José Álvarez") for each in ("jose alvarez", "ALVAREZ, Jose\u0301", "José", "Jose A.", "josé 🙂")),
        *((each, "Siobhán O'Neill") for each in ("siobhan oneill", "Siobhan O’Neill", "Siobhan O Neill")),
        *((each, "Jean-Luc Dubois") for each in ("jean luc", "JeanLuc Dubois", "Dubois Jean-Luc")),
        ("Jack S", "Jack Smith"),
        ("brown jack", "Jack Brown"),
        ("Ana Maria Moss", "Ana Moss"),
        ("Jose & Ana B", "Ana Bell"),
        ("lukasz", "Łukasz Wójcik"),
        ("JURGEN STRAUSS", "Jürgen Strauß"),
        ("佐藤花子", "佐藤 花子"),
        ("desk 1", "Desk 1"),
    ],
)
def test_a_name_finds_its_pupil_however_it_is_written(given, pupil):
    assert runs(after(listing(*REGISTER), hand_in(given, 7))) == [(pupil, 7)]


@pytest.mark.parametrize(
    ("given", "likely"),
    [
        ("Jack", ["Jack Smith", "Jack Brown"]),
        ("Alex", ["Alexander Clarke"]),
        ("Ameila", ["Amelia Reed"]),
        ("Juergen", ["Jürgen Strauß"]),
        ("Sam", ["Siobhán O'Neill"]),
        ("xXdragonXx", []),
    ],
)
def test_an_unclear_name_is_asked_about_with_the_likely_pupils(given, likely):
    assert offered(Intake(listing(*REGISTER), "unusual", [hand_in(given, 7)])) == likely


def test_a_nickname_is_asked_about_once_and_a_shared_name_every_time():
    intake = Intake(listing(*REGISTER), "unusual", [hand_in("dragon", 5), hand_in("Jack", 6), hand_in("Jack", 6, 2)])
    intake.give_to("p0")
    intake.give_to("p2")
    assert offered(intake) == ["Jack Smith", "Jack Brown"]
    intake.give_to("p3")
    assert runs(intake.result) == [("José Álvarez", 5), ("Jack Smith", 6), ("Jack Brown", 6)]
    next_week = Intake(decode(encode(intake.result)), "minds", [hand_in("Dragon", 1), hand_in("Jack", 1)])
    assert [each.name for each in next_week.unclear] == ["Jack"] and next_week.fates[0][1] == "p0"


@pytest.mark.parametrize("arrive", [hand_in, typed])
def test_a_second_tom_without_a_class_list_is_a_question(arrive):
    content = after(listing(), arrive("Tom", 28))
    for decide, expected in (
        (Intake.give_to_newcomer, [("Tom", 28), ("Tom (2)", 22)]),
        (lambda intake: intake.give_to(content.pupils[0].id), [("Tom", 22)]),
        (Intake.leave_out, [("Tom", 28)]),
    ):
        decide(intake := Intake(content, "unusual", [arrive("Tom", 22)]))
        assert runs(intake.result) == expected


@pytest.mark.parametrize("names", [(), ("Ana Bell", "Ana Moss")])
@pytest.mark.parametrize("at_once", [False, True])
def test_two_anas_who_resend_with_initials_stay_two(names, at_once):
    first, again = [hand_in("Ana", 4, 1), hand_in("Ana", 9, 2)], [hand_in("Ana B", 4, 3), hand_in("Ana M", 9, 4)]
    content = listing(*names)
    for chat in (first + again * at_once, first + again):
        intake = Intake(content, "unusual", chat)
        while intake.unclear:
            # The teacher cannot tell the first two apart, and then takes the first that is offered.
            arrival = intake.unclear[0]
            intake.give_to_newcomer() if arrival in first else intake.give_to(intake.offered(arrival)[0].id)
        content = intake.result
    assert sorted(runs(content)) == list(zip(names if names and at_once else ("Ana B", "Ana M"), (4, 9), strict=True))


def test_the_later_answer_counts_in_whichever_order_they_come():
    old, new = hand_in("Ana", 4, 1), hand_in("ana", 9, 2)
    for first, second, fate in ((old, new, Fate.REPLACES), (new, old, Fate.OUTDATED)):
        intake = Intake(after(listing("Ana Bell"), first), "unusual", [second])
        assert runs(intake.result) == [("Ana Bell", 9)] and intake.count(fate) == 1


@pytest.mark.parametrize("clock", [1, 2**34])
def test_the_teachers_correction_outlasts_the_chat_whatever_the_pupils_clock(clock):
    chat = [hand_in("Ana", 44, clock), hand_in("Ben", 5)]
    corrected = after(after(listing("Ana", "Ben"), *chat), typed("Ana", 4))
    assert dict(runs(corrected)) == {"Ana": 4, "Ben": 5} and after(corrected, *chat) == corrected


def test_what_was_removed_comes_back_only_on_request():
    chat = [hand_in("Joker", 50)]
    emptied = after(listing(), *chat).with_entries("unusual", ())
    assert Intake(emptied, "unusual", chat).count(Fate.CHANGED_SINCE) == 1 and after(emptied, *chat) == emptied
    assert runs(Intake(emptied, "unusual", chat, again=True).result) == [("Joker", 50)]


def test_a_sheet_with_a_latecomer_adds_only_the_latecomer():
    rows = [("Amy", A, "real"), ("Amy", B, "fake"), ("", C, ""), ("", C, "")]
    content = after(listing(), *table(*rows), lesson="fake-or-real")
    later = after(content, *table(("Al", A, "real"), *rows), lesson="fake-or-real")
    assert [name for name, _ in later.work_in("fake-or-real")] == ["Amy", "Amy", "", "", "Al"]
    assert len(later.pupils) == 2


def test_a_sheet_that_has_gained_its_truths_fills_them_in_and_changed_tosses_are_a_question():
    content = after(listing(), *table(("Amy", A, ""), ("", B, "")), lesson="fake-or-real")
    content = after(content, *table(("Amy", A, "real"), ("", B, "fake")), lesson="fake-or-real")
    assert [work["truth"] for _, work in content.work_in("fake-or-real")] == ["real", "fake"]
    assert Intake(content, "fake-or-real", table(("Amy", C, "real"))).unclear


@given(
    st.lists(st.tuples(st.sampled_from(["Ana", "ana b", "Ana Moss", "Tom", "Thom"]), st.integers(1, 3)), max_size=8),
    st.sampled_from([(), ("Ana Bell", "Ana Moss", "Tom")]),
    st.integers(0, 99),
)
def test_taking_a_chat_twice_changes_nothing_whatever_the_teacher_answered(lines, names, seed):
    chat, rng = [hand_in(name, run, time) for time, (name, run) in enumerate(lines)], Random(seed)
    intake = Intake(listing(*names), "unusual", chat)
    while intake.unclear:
        pupils = [lambda each=each: intake.give_to(each.id) for each in intake.offered(intake.unclear[0])]
        rng.choice([intake.give_to_newcomer, intake.leave_out, *pupils])()
    content = intake.result
    assert len(intake.fates) == len(chat) and after(content, *chat) == content
    assert len({name for name, _ in runs(content)}) == len(runs(content)) == len(runs(decode(encode(content))))


@pytest.mark.parametrize("name", ["Ana", "Ana M"])
def test_a_namesake_with_the_same_number_is_a_question(name):
    assert Intake(after(listing(), typed("Ana", 5)), "unusual", [typed(name, 5)]).unclear


@pytest.mark.parametrize("names", [("Mohammed Ali", "Ali"), ("Ali", "Mohammed Ali")])
def test_nothing_is_replaced_unasked_while_a_pupil_with_a_like_name_is_missing(names):
    chat = [hand_in(name, run, run) for run, name in enumerate(names, 4)]
    assert offered(Intake(listing("Mohammed Ali", "Alison Grey"), "unusual", chat)) == ["Mohammed Ali", "Alison Grey"]


def test_a_pair_is_one_in_either_order():
    assert len(runs(after(listing(), hand_in("Ana & Ben", 8), hand_in("Ben and Ana", 8, 2)))) == 1


def test_a_second_typed_sheet_is_a_question_and_can_stand_beside_the_first():
    first, second = arriving_now([("Ana", {"tosses": A, "truth": "real"}), ("Ana", {"tosses": B})], Origin.TYPED)
    intake = Intake(after(listing("Ana"), first, lesson="fake-or-real"), "fake-or-real", [second])
    intake.give_to("p0", as_another_sheet=True)
    assert intake.result.work_in("fake-or-real") == [("Ana", first.work), ("Ana", second.work)]


def test_a_hand_in_that_went_to_the_wrong_namesake_can_be_taken_again():
    chat = [hand_in("Ana", 4), hand_in("Jack", 4, 2), hand_in("Jack", 9, 3)]
    intake = Intake(listing("Ana", "Jack Smith", "Jack Brown"), "unusual", chat)
    for _ in range(2):
        intake.give_to("p1")
    assert Intake(intake.result, "unusual", chat).count(Fate.CHANGED_SINCE) == 1
    intake = Intake(intake.result, "unusual", chat, again=True)
    intake.give_to("p2")
    assert runs(intake.result) == [("Ana", 4), ("Jack Smith", 9), ("Jack Brown", 4)] and not intake.unclear


def test_a_second_tom_answers_to_the_name_that_he_is_shown_under():
    assert runs(after(listing("Tom", "Tom"), typed("Tom (2)", 7))) == [("Tom (2)", 7)]


def test_two_real_rows_under_one_first_name_are_a_question():
    intake = Intake(listing(), "fake-or-real", table(("Jack", A, "real"), ("Jack", B, "real")))
    intake.give_to_newcomer()
    assert [name for name, _ in intake.result.work_in("fake-or-real")] == ["Jack", "Jack (2)"]
