import ast
import re
import runpy
import sys
from string import Formatter
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import QCoreApplication, QLocale, QTranslator

from coin_games_gui.app.language import language_name, languages, use_language
from coin_games_gui.classroom.importing.page import ImportPage
from coin_games_gui.classroom.reading.entries import TossSequence
from coin_games_gui.ui.words import coin_letters, number, tr
from tests.helpers import ROOT, run_python

FOLDER = ROOT / "resources/translations"
each_translation = pytest.mark.parametrize("code", sorted(path.stem for path in FOLDER.glob("*.ts")))


@pytest.fixture
def speak(qapp):
    before = QLocale()
    yield use_language
    use_language("en")
    QLocale.setDefault(before)


def messages(catalogue):
    """Each source and hint, with its translation's element."""
    found = ElementTree.parse(catalogue).iter("message")
    return {(each.findtext("source"), each.findtext("comment") or ""): each.find("translation") for each in found}


def forms(translation):
    return [form.text or "" for form in translation.findall("numerusform") or [translation]]


def placeholders(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name is not None}


@pytest.fixture(scope="module")
def sentences(tmp_path_factory):
    catalogue = tmp_path_factory.mktemp("translations") / "de.ts"
    runpy.run_path(str(ROOT / "packaging/translations.py"))["gather"](catalogue)
    return messages(catalogue)


def test_every_call_of_tr_is_a_literal_that_the_translators_are_given(sentences):
    calls = 0
    for path in (ROOT / "coin_games_gui").rglob("*.py"):
        for call in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(call, ast.Call) and getattr(call.func, "id", "") == "tr":
                text, hint = [*map(ast.literal_eval, call.args[:2]), ""][:2]
                assert (text, hint) in sentences, f"{path.name}:{call.lineno}"
                is_plural = sentences[text, hint].find("numerusform") is not None
                assert is_plural == (len(call.args) == 3), f"{path.name}:{call.lineno}"
                calls += 1
    assert calls >= len(sentences) > 300


def test_no_control_is_given_words_that_bypass_translation():
    controls = {"Button", "BigButton", "Link", "Hotspot", "Text", "draw_text", "setText", "setToolTip", "announce"}
    literals = [
        (path.name, part.value)
        for path in (ROOT / "coin_games_gui").rglob("*.py")
        for call in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(call, ast.Call) and getattr(call.func, "id", getattr(call.func, "attr", "")) in controls
        for part in call.args
        if isinstance(part, ast.Constant) and isinstance(part.value, str) and re.match("[A-Z][a-z]", part.value)
    ]
    # The name of a field inside a PNG file.
    assert literals == [("saving_files.py", "Title")]


@pytest.mark.skipif(sys.platform != "linux", reason="LANGUAGE is a Linux setting")
def test_a_system_with_a_language_but_no_formats_takes_that_languages():
    program = (
        "from coin_games_gui.app.language import *; from coin_games_gui.ui.words import number;"
        "application = QCoreApplication(); print(use_language(''), number(1234.5, 1))"
    )
    assert run_python("-c", program, LANGUAGE="de", LANG="C.UTF-8", LC_ALL=None).stdout.split() == ["de", "1.234,5"]


@each_translation
def test_every_sentence_is_translated_and_keeps_its_placeholders(sentences, code):
    translated = messages(FOLDER / f"{code}.ts")
    # English needs only the singulars of its plurals.
    wanted = {key for key, each in sentences.items() if code != "en" or each.findall("numerusform")}
    assert translated.keys() == wanted, "run: python3 tasks.py translations"
    for (source, _), translation in translated.items():
        assert translation.get("type") is None, f"unfinished: {source}"
        # A singular may do without its number.
        needed, allowed = placeholders(source) - {"n"}, placeholders(source) | {"n"}
        for form in forms(translation):
            assert form.strip() and needed <= placeholders(form) <= allowed, source


@each_translation
def test_the_compiled_file_says_what_its_source_does(qapp, code):
    translator = QTranslator()
    assert translator.load(code, str(FOLDER))
    for (source, hint), translation in messages(FOLDER / f"{code}.ts").items():
        counts = (1, 2) if translation.findall("numerusform") else (-1,)
        assert {translator.translate("", source, hint, count) for count in counts} <= set(forms(translation))


def test_the_systems_language_is_followed_unless_one_is_chosen(speak):
    assert languages()[0] == "en" and {"Deutsch", "Español"} <= set(map(language_name, languages()))
    assert speak("", QLocale("de_AT")) == "de" and (tr("Heads"), coin_letters("HHT")) == ("Wappen", "WWZ")
    assert QCoreApplication.translate("QPlatformTheme", "Cancel") == "Abbrechen"
    assert speak("es", QLocale("de_AT")) == "es" and (tr("Heads"), number(12345.5, 1)) == ("Cara", "12.345,5")
    assert speak("nonsense", QLocale("fi_FI")) == "en" and (tr("Heads"), number(0.5, 1)) == ("Heads", "0,5")
    assert speak("", QLocale.c()) == "en" and number(12345) == "12,345"


@each_translation
def test_plurals_follow_the_count(speak, code):
    speak(code)
    one, many = (tr("That took {n} tosses.", "", count) for count in (1, 2))
    assert one.replace("1", "2") != many


@each_translation
@pytest.mark.parametrize("key", ["mind-reader", "rps"])
def test_each_move_has_a_key_of_its_own_and_is_stored_by_its_english_letter(speak, play, code, key):
    speak(code)
    game = play(key)
    game.type("".join(button.key_label for button in game.tab.stage.buttons.values()))
    stored = game.model.context.store.read(lambda history: history.rounds(history.games()[0].id))
    assert "".join(each.move for each in stored) == game.model.duel.moves
    assert game.model.opened.seal.text[0] in game.model.duel.moves


@each_translation
def test_no_two_keys_of_penneys_game_clash(speak, play, code):
    speak(code)
    stage = play("penney").tab.stage
    keys = [button.key_label for button in (*stage.buttons.values(), stage.pause, stage.step, stage.skip)]
    assert len({*keys, "N"}) == 6


def test_choosing_a_language_takes_effect_at_once_and_keeps_the_match(speak, files, cues):
    from coin_games_gui.app.desktop import Desktop

    desktop = Desktop(files, None, "rps")
    desktop.window.tab.home.model.choose("R")
    desktop.window.choose_language("de")
    QCoreApplication.processEvents()
    tab = desktop.window.tab.home
    assert (tab.stage.buttons["R"].label, tab.model.match.points.played) == ("Stein", 1)
    desktop.window.close()


@each_translation
@pytest.mark.parametrize("answers", [("Real", "Fake"), ("Real: I tossed a coin", "Fake: I made them up")])
def test_a_class_that_writes_in_the_apps_own_words_is_understood(speak, play, qtbot, tmp_path, code, answers):
    speak(code)
    entries = [TossSequence("Ana", "HHTHTTTHTHHT", True), TossSequence("Ben", "THTHHTHTTHTH", False)]
    lines = [(tr("Name"), tr("Tosses"), tr("The truth"))]
    lines += [(name, coin_letters(tosses), tr(answers[not real])) for name, tosses, real in entries]
    path, added = tmp_path / "class.csv", []
    path.write_text("\n".join(map(";".join, lines)), encoding="utf-8")
    room = play("classroom")
    room.tab.open_page(ImportPage(path, added.extend))
    qtbot.waitUntil(lambda: room.enter() or bool(added))
    assert added == entries
