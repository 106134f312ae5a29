"""Imports point one way: input, controller, engine, then models and narration, then views."""

import ast
import importlib.util
import sys
from pathlib import Path

import pytest

PACKAGE = Path(__file__).resolve().parent.parent / "oldmaid_qt"


def imported_names(source, package):
    """Every dotted name that a module imports, or reaches through an import, made absolute."""
    nodes = list(ast.walk(ast.parse(source)))
    names, bound = set(), {}
    for node in nodes:
        if isinstance(node, ast.Import):
            for alias in node.names:
                names.add(alias.name)
                top = alias.name.partition(".")[0]
                bound[alias.asname or top] = alias.name if alias.asname else top
        elif isinstance(node, ast.ImportFrom):
            module = importlib.util.resolve_name("." * node.level + (node.module or ""), package)
            for alias in node.names:
                names.add(f"{module}.{alias.name}")
                bound[alias.asname or alias.name] = f"{module}.{alias.name}"
    for node in nodes:
        if isinstance(node, ast.Attribute):
            first, _, rest = ast.unparse(node).partition(".")
            if first in bound:
                names.add(f"{bound[first]}.{rest}")
    return names


def within(name, *parents):
    return any(f"{name}.".startswith(f"{parent}.") for parent in parents)


def ours(*parts):
    return [f"oldmaid_qt.{part}" for part in parts]


def broken_rule(module, name):
    """Why `module` may not import `name`, or None if it may."""
    standard = name.partition(".")[0] in sys.stdlib_module_names
    if within(module, *ours("engine")) and not (standard or within(name, *ours("engine"))):
        return "the engine needs only the standard library"
    if within(name, "PySide6.QtWidgets") and not within(module, *ours("widgets", "app")):
        return "only widgets and app use QtWidgets"
    if within(module, *ours("narration", "models", "speech", "storage")) and within(
        name, *ours("widgets", "controller", "app")
    ):
        return "a lower layer knows nothing of the window or the controller"
    if within(module, *ours("narration", "models")) and (
        within(name, *ours("engine")) and {"Game", "*"} & set(name.split("."))
    ):
        return "without the game there is no hidden card to leak"
    if within(module, *ours("speech.voice_process")) and within(name, "PySide6", "shiboken6"):
        return "the voice process starts without Qt"
    return None


def violations(module, source):
    names = imported_names(source, package=module.rpartition(".")[0])
    return [f"{module}: {name}: {why}" for name in names if (why := broken_rule(module, name))]


def test_every_module_keeps_to_its_layer():
    sources = {
        ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts): path.read_text("utf-8")
        for path in PACKAGE.rglob("*.py")
    }
    assert "oldmaid_qt.engine.__init__" in sources
    assert [line for module in sources for line in violations(module, sources[module])] == []


@pytest.mark.parametrize(
    ("module", "source"),
    [
        ("engine.game", "import miniaudio"),
        ("engine.game", "from .. import paths"),
        ("controller", "from PySide6 import QtWidgets"),
        ("cli", "def main():\n    from PySide6.QtWidgets import QApplication"),
        ("storage.settings", "from ..widgets.themes import Theme"),
        ("speech.__init__", "from .. import controller"),
        ("narration.story", "import oldmaid_qt.app.wiring"),
        ("models.hand", "from oldmaid_qt.engine import Game as Table"),
        ("models.hand", "from oldmaid_qt.engine.game import *"),
        ("narration.story", "from oldmaid_qt import engine\nengine.Game"),
        ("speech.voice_process.player", "from PySide6.QtCore import QObject"),
    ],
)
def test_a_wrong_import_is_noticed(module, source):
    assert violations(f"oldmaid_qt.{module}", source)
