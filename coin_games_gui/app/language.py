"""Which language the app speaks, and how it writes numbers and dates."""

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from coin_games_gui.resource_finder import resource_path

ENGLISH = "en"
_SHORT = QLocale.FormatType.ShortFormat
# Asking the application for its children would make PySide6 load the classes of all of them.
_installed: list[QTranslator] = []


def languages() -> list[str]:
    """The codes of the languages that are shipped, English first."""
    return [ENGLISH, *sorted({path.stem for path in resource_path("translations").glob("*.qm")} - {ENGLISH})]


def language_name(code: str) -> str:
    """In the language itself, so that its speakers can find it."""
    if code == ENGLISH:
        return "English"
    # Qt names the regional variety, as in "español de España".
    return QLocale(code).nativeLanguageName().split()[0].capitalize()


def use_language(chosen: str, system: QLocale | None = None) -> str:
    """Speak `chosen`, or if it is not on offer the first of the system's languages that is. Returns its code."""
    system, offered = system or QLocale.system(), languages()
    preferred = [tag.split("-")[0] for tag in system.uiLanguages()]
    code = next(each for each in (chosen, *preferred, ENGLISH) if each in offered)
    # The system's own way with numbers and dates stands, unless the player has turned to another language.
    departs = chosen in offered and code != system.name().split("_")[0]
    # With LANGUAGE set beside LANG=C, the system has a language and yet no formats.
    has_no_formats = system.dateFormat(_SHORT) == QLocale.c().dateFormat(_SHORT)
    # The typeface has only the digits of our three languages.
    has_other_digits = system.zeroDigit() != "0"
    QLocale.setDefault(QLocale(code) if departs or has_no_formats or has_other_digits else system)

    while _installed:
        QCoreApplication.removeTranslator(_installed.pop())
    qt_folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    for name, folder in ((f"qtbase_{code}", qt_folder), (code, resource_path("translations"))):
        translator = QTranslator()
        if translator.load(name, str(folder)):
            QCoreApplication.installTranslator(translator)
            _installed.append(translator)
    return code
