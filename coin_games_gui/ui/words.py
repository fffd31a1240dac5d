"""The one call that every sentence goes through, and numbers as the player's language writes them."""

from fractions import Fraction

from PySide6.QtCore import QCoreApplication, QDateTime, QLocale

from coin_games_gui.rules.coin import HEADS, TAILS


def tr(text: str, hint: str = "", count: int = -1, /, **values: object) -> str:
    """Translate `text`, which must be a literal, and fill in its {placeholders}.

    With a `count`, as in `tr("{n} games", "", count)`, Qt picks the form that fits it, in English too: the singular
    stands in resources/translations/en.ts. `hint` tells apart equal texts that translate differently.
    """
    translated = QCoreApplication.translate("", text, hint or None, count)
    if count >= 0:
        values["n"] = count
    filled = {name: number(value) if isinstance(value, int) else value for name, value in values.items()}
    return translated.format(**filled)


def number(value: float, decimals: int = 0) -> str:
    return QLocale().toString(float(value), "f", decimals)


def percent(share: Fraction | float, decimals: int = 0) -> str:
    """Never rounds something that can happen to 0%, nor something that can fail to 100%."""
    smallest, value = 10.0**-decimals, float(share) * 100
    if share > 0 and value < smallest / 2:
        return tr("under {share}%", share=number(smallest, decimals))
    if share < 1 and value >= 100 - smallest / 2:
        return tr("over {share}%", share=number(100 - smallest, decimals))
    return tr("{share}%", share=number(value, decimals))


def moment(timestamp: float) -> str:
    return QLocale().toString(QDateTime.fromSecsSinceEpoch(int(timestamp)), QLocale.FormatType.ShortFormat)


def calendar() -> QLocale:
    """The locale for names of days and months, which follow the app's language even if numbers do not."""
    return QLocale(tr("en", "the code of this language"))


def coin_letters(sides: str) -> str:
    """Tosses or a pattern, in the letters that are on the coins."""
    return sides.translate({ord(HEADS): tr("H", "the letter for heads"), ord(TAILS): tr("T", "the letter for tails")})


def side_name(side: str) -> str:
    return tr("Heads") if side == HEADS else tr("Tails")
