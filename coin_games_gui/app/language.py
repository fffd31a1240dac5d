"""Which language the app speaks, and how it writes numbers and dates."""

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from coin_games_gui.resource_finder import resource_path

ENGLISH = "en"
_SHORT = QLocale.FormatType.ShortFormat
# Kept here because finding them among the application's children would make PySide6 load every child's class.
_installed: list[QTranslator] = []


def languages() -> list[str]:
    """The codes of the languages that are shipped, English first."""
    return [ENGLISH, *sorted({path.stem for path in resource_path("translations").glob("*.qm")} - {ENGLISH})]


def language_name(code: str) -> str:
    """The language's name in that language, so that its speakers can find it."""
    if code == ENGLISH:
        return "English"
    # Qt names the regional variety, as in "español de España".
    return QLocale(code).nativeLanguageName().split()[0].capitalize()


def use_language(chosen: str, system: QLocale | None = None) -> str:
    """Use `chosen` if it is shipped, else the first shipped language that the system prefers. Returns its code."""
    system, offered = system or QLocale.system(), languages()
    preferred = [tag.split("-")[0] for tag in system.uiLanguages()]
    code = next(each for each in (chosen, *preferred, ENGLISH) if each in offered)
    # Keep the system's number and date formats, unless the player chose a language other than the system's.
    chose_another = chosen in offered and code != system.name().split("_")[0]
    # With LANGUAGE set and LANG=C, the system names a language but has no formats for it.
    has_no_formats = system.dateFormat(_SHORT) == QLocale.c().dateFormat(_SHORT)
    # Our typeface has no digits other than 0 to 9.
    has_other_digits = system.zeroDigit() != "0"
    QLocale.setDefault(QLocale(code) if chose_another or has_no_formats or has_other_digits else system)

    while _installed:
        QCoreApplication.removeTranslator(_installed.pop())
    qt_folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    for name, folder in ((f"qtbase_{code}", qt_folder), (code, resource_path("translations"))):
        translator = QTranslator()
        if translator.load(name, str(folder)):
            QCoreApplication.installTranslator(translator)
            _installed.append(translator)
    return code
