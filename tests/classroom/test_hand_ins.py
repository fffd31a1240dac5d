"""A pupil's line, on its way to the teacher."""

import quopri
import textwrap

import pytest

from coin_games_gui.classroom.collecting import inbox
from coin_games_gui.classroom.collecting.hand_in import HandIn, find_hand_ins, to_line
from coin_games_gui.classroom.collecting.inbox import MOST_BYTES, DeliveryStatus, gather, sort_out
from coin_games_gui.slides.asks import NumberAsk

ASKS = [NumberAsk("run", str, str, range(1, 51))]
ZOE = HandIn("unusual", 'Zoë "Z" 佐藤', {"run": 7}, 1_800_000_000)


def line(name, run=5, made_at=1, lesson="unusual"):
    return to_line(HandIn(lesson, name, {"run": run}, made_at))


def found(text):
    return [hand_in for _, hand_in in find_hand_ins(text)]


def statuses(source):
    arrivals, rest = sort_out(gather(source), "unusual", ASKS)
    left_out = [(each.hand_in.name if each.hand_in else each.origin, each.status) for each in rest]
    return left_out + sorted((each.name, DeliveryStatus.READ) for each in arrivals)


@pytest.mark.parametrize(
    "send",
    [
        lambda text: f"[09:41, 3/9/2027] Zoë: here you are *{text}* thanks 🙂 (edited)",
        lambda text: "\r\n".join(f"> > {part}" for part in textwrap.wrap(text, 20)),
        lambda text: textwrap.fill(text, 65),
        lambda text: quopri.encodestring(text.encode()).decode(),
        lambda text: "\u200b\u00ad".join(text),
        lambda text: text.lower(),
        lambda text: "".join(chr(ord(each) + 0xFEE0) if "!" <= each <= "~" else each for each in text),
    ],
)
def test_a_line_survives_chats_and_email(send):
    assert found(send(to_line(ZOE)) + send(to_line(ZOE))) == [ZOE, ZOE]


def test_no_slip_in_a_code_is_misread_or_spoils_the_next_line():
    whole = to_line(ZOE)
    # The last letter has spare bits, in which a change is no damage.
    for at in range(whole.index("CGWORK1") + 7, len(whole) - 1):
        head, tail = whole[:at], whole[at + 1 :]
        for damaged in (head, head + tail, head + "AB"[whole[at] == "A"] + tail):
            assert found(f"{damaged}\n{whole}") == [None, ZOE], damaged


def test_a_line_without_its_start_is_damaged_but_tosses_are_not():
    assert found(to_line(ZOE)[-70:]) == [None]
    assert found(f"Ana,{'HT' * 50}\n{'12' * 50}\nDesk2{'HT' * 50}\n{'WZ' * 50}") == []


def test_hand_ins_that_do_not_fit_the_lesson_are_named():
    assert statuses("\n".join([line("Eve"), line("Fay", lesson="minds"), line("Gus", 51), line("Hal", True)])) == [
        ("Fay", DeliveryStatus.OTHER_LESSON),
        ("Gus", DeliveryStatus.UNFIT),
        ("Hal", DeliveryStatus.UNFIT),
        ("Eve", DeliveryStatus.READ),
    ]


def test_a_folder_is_read_to_its_depths_and_its_limits(tmp_path, monkeypatch):
    (tmp_path / "Ben").mkdir()
    (tmp_path / "Ben/work.txt").write_text(line("Ben"), "utf-16")
    (tmp_path / "full.txt").write_text(line("Ana").ljust(MOST_BYTES))
    (tmp_path / "over.txt").write_text(line("Cleo").ljust(MOST_BYTES + 1))
    (tmp_path / "cut.txt").write_text(line("Dev")[:-9])
    (tmp_path / "cat.png").write_bytes(bytes(range(256)))
    (tmp_path / ".DS_Store").touch()
    monkeypatch.setattr(inbox, "MOST_FILES", 6)
    assert statuses([tmp_path, tmp_path / "gone.txt"]) == [
        ("cut.txt", DeliveryStatus.DAMAGED),
        ("gone.txt", DeliveryStatus.UNREADABLE),
        ("over.txt", DeliveryStatus.TOO_LARGE),
        ("cat.png", DeliveryStatus.STRAY),
        ("Ana", DeliveryStatus.READ),
        ("Ben", DeliveryStatus.READ),
    ]
    assert statuses([tmp_path, tmp_path]) == [("", DeliveryStatus.TOO_MANY)]
    assert statuses(" " * (MOST_BYTES + 1)) == [("", DeliveryStatus.TOO_LARGE)]
