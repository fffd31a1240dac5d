"""What import-linter cannot check of the layout."""

import ast
from collections import Counter
from graphlib import TopologicalSorter

from tests.helpers import ROOT, run_python

SOURCES = sorted((ROOT / "coin_games_gui").rglob("*.py"))
MODULES = {
    ".".join(path.relative_to(ROOT).with_suffix("").parts): ast.parse(path.read_text(encoding="utf-8"))
    for path in SOURCES
}


def classes_in(path):
    return [each for each in ast.parse(path.read_text(encoding="utf-8")).body if isinstance(each, ast.ClassDef)]


def is_model(path):
    """Outside the widgets' own helpers and event filters, whatever extends QObject or another model is a model."""
    classes = [
        each for each in classes_in(path) if "eventFilter" not in (getattr(part, "name", "") for part in each.body)
    ]
    bases = [ast.unparse(base).partition("[")[0] for each in classes for base in each.bases]
    holds_state = any(base == "QObject" or (base.endswith("Model") and base[0] != "Q") for base in bases)
    room = path.relative_to(ROOT).parts[1]
    return room in ("play", "saving") or path.name == "model.py" or (holds_state and room not in ("ui", "app"))


def test_the_models_need_no_widgets():
    modules = [".".join(path.relative_to(ROOT).with_suffix("").parts) for path in SOURCES if is_model(path)]
    assert {"coin_games_gui.play.export", "coin_games_gui.games.penney.sandbox.simulation"} < set(modules)
    loaded = run_python("-c", f"import sys, {', '.join(modules)}; print(*sys.modules)").stdout
    assert "PySide6.QtCore" in loaded and "PySide6.QtGui" not in loaded


def test_a_class_name_means_one_thing():
    names = Counter(each.name for path in SOURCES for each in classes_in(path) if each.name[0] != "_")
    assert [name for name, uses in names.items() if uses > 1] == []


def own_imports(node):
    """The package's modules that an import statement names."""
    if not (isinstance(node, ast.ImportFrom) and node.module.startswith("coin_games_gui")):
        return set()
    return {node.module, *(f"{node.module}.{each.name}" for each in node.names)} & MODULES.keys()


def test_no_modules_import_each_other_in_a_circle():
    """Imports inside functions and those for type checking count too."""
    graph = {name: set().union(*map(own_imports, ast.walk(tree))) for name, tree in MODULES.items()}
    assert len(list(TopologicalSorter(graph).static_order())) == len(MODULES)


def test_an_import_inside_a_function_loads_a_tab_or_a_page():
    late = {
        getattr(node, "module", None) or node.names[0].name
        for tree in MODULES.values()
        for function in ast.walk(tree)
        if isinstance(function, ast.FunctionDef)
        for node in ast.walk(function)
        if isinstance(node, ast.Import | ast.ImportFrom)
    }
    others = {name for name in late if not name.endswith(("tab", "stage", "page", "pages", "review", "_end", "about"))}
    # docs/architecture.md gives the reason for each.
    assert others == {"coin_games_gui.app", "coin_games_gui.classroom.reading", "miniaudio"}
