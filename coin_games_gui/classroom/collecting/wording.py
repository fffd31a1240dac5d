"""What became of the hand-ins, as sentences."""

from coin_games_gui.classroom.classes.entries import Origin, Stamp, Work
from coin_games_gui.classroom.collecting.inbox import MOST_BYTES, Delivery, DeliveryStatus
from coin_games_gui.classroom.collecting.intake import Fate
from coin_games_gui.classroom.reading.entries import MOST_PUPILS, MOST_SEQUENCES, MOST_TOSSES
from coin_games_gui.classroom.reading.facts import MOST_FILES, MOST_MEGABYTES
from coin_games_gui.slides.asks import Ask, NumberAsk, OptionAsk
from coin_games_gui.ui.words import coin_letters, moment, tr

_TOSSES_SHOWN = 10


def too_much_text() -> str:
    return tr(
        "Nothing was added: a lesson takes at most {count} answers, or {sequences} sequences with {tosses} tosses.",
        count=MOST_PUPILS,
        sequences=MOST_SEQUENCES,
        tosses=MOST_TOSSES,
    )


def stamp_text(stamp: Stamp) -> str:
    how = {
        Origin.TYPED: tr("Typed by you"),
        Origin.HAND_IN: tr("Handed in"),
        Origin.TABLE: tr("From a table"),
        Origin.SIMULATED: tr("Simulated"),
    }.get(stamp.origin)
    return f"{how}, {moment(stamp.time)}" if how else tr("Not known")


def fate_text(fate: Fate) -> str:
    return {
        Fate.ADDED: tr("New", "hand-in"),
        Fate.REPLACES: tr("Replaces an earlier answer"),
        Fate.OUTDATED: tr("Left out: there is a later answer"),
        Fate.ALREADY_IN: tr("In already"),
        Fate.CHANGED_SINCE: tr("Taken before, and changed or removed since"),
        Fate.LEFT_OUT: tr("Left out by you"),
    }[fate]


def answer_text(ask: Ask, work: Work) -> str:
    given = work[ask.key]
    if isinstance(ask, NumberAsk):
        return f"{ask.label()}: {given}"
    if isinstance(ask, OptionAsk):
        return f"{ask.label()}: {ask.options()[given]}" if not ask.secret else ""
    count = tr("{n} tosses", "", len(given))
    return f"{ask.label()}: {coin_letters(given[:_TOSSES_SHOWN])}… ({count})"


def status_text(delivery: Delivery) -> str:
    return {
        DeliveryStatus.TOO_MANY: tr("Not read: more than {count} files at once.", count=MOST_FILES),
        DeliveryStatus.DAMAGED: tr("Left out: damaged. Ask for it again."),
        DeliveryStatus.UNREADABLE: tr("Could not be read: {cause}.", cause=delivery.cause),
        DeliveryStatus.TOO_LARGE: tr("Not read: larger than {count} MB.", count=MOST_BYTES // 1_000_000),
        DeliveryStatus.ZIP_TOO_LARGE: tr("Not read: larger than {count} MB.", count=MOST_MEGABYTES),
        DeliveryStatus.BROKEN_ZIP: tr("Not read: the zip is damaged or has a password."),
        DeliveryStatus.OTHER_LESSON: tr("Left out: it is for another lesson."),
        DeliveryStatus.UNFIT: tr("Left out: its answers don’t fit this lesson."),
        DeliveryStatus.STRAY: tr("Left out: not a hand-in."),
    }[delivery.status]
