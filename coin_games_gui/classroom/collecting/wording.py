"""What became of the hand-ins, as sentences."""

from collections.abc import Sequence

from coin_games_gui.classroom.classes.pupils import Work
from coin_games_gui.classroom.collecting.inbox import MOST_BYTES, Delivery, DeliveryStatus
from coin_games_gui.classroom.reading.facts import MOST_FILES, MOST_MEGABYTES
from coin_games_gui.slides.asks import Ask, NumberAsk, OptionAsk
from coin_games_gui.ui.words import coin_letters, tr

_MOST_NAMED, _LONGEST_NAMED, _TOSSES_SHOWN = 8, 24, 10


def missing_text(names: Sequence[str]) -> str:
    named = ", ".join(name[:_LONGEST_NAMED] for name in names[:_MOST_NAMED])
    if len(names) > _MOST_NAMED:
        named += ", …"
    return named and tr("{n} pupils are missing: {names}", "", len(names), names=named)


def answer_text(ask: Ask, work: Work) -> str:
    given = work[ask.key]
    if isinstance(ask, NumberAsk):
        return f"{ask.label()}: {given}"
    if isinstance(ask, OptionAsk):
        return f"{ask.label()}: {ask.options()[given]}"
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
        DeliveryStatus.OUTDATED: tr("Left out: a later one has the same name."),
        DeliveryStatus.REPLACES: tr("Replaces the earlier answers under this name."),
        DeliveryStatus.UNLISTED: tr("New, but not on the class list."),
        DeliveryStatus.ALREADY_IN: tr("Handed in twice. It counts once."),
        DeliveryStatus.NEW: tr("New", "hand-in"),
    }[delivery.status]
