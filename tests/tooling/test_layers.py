"""Imports go one way."""

import ast
import subprocess
import sys

import pytest

from fliperama.paths import APP
from games.lobby.catalogue import FOLDERS


def imports_in(folder):
    for path in (APP / folder).rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.ImportFrom):
                yield from ((path, f"{node.module}.{name.name}") for name in node.names)
            elif isinstance(node, ast.Import):
                yield from ((path, name.name) for name in node.names)


def loaded_by(module):
    script = f"import sys, {module}; print(*sys.modules)"
    return set(subprocess.check_output([sys.executable, "-c", script], cwd=APP, text=True).split())


@pytest.mark.parametrize("folder", ["engine", "lobby", *FOLDERS])
def test_a_folder_imports_only_itself_and_the_engine(folder):
    ours = [(path, name) for path, name in imports_in(f"games/{folder}") if name.startswith(("games", "fliperama"))]
    assert [pair for pair in ours if not pair[1].startswith(("games.engine.", f"games.{folder}."))] == []


def test_only_the_host_knows_where_it_runs():
    telling = ("sys", "platform", "asyncio", "games.engine.host.browser", "games.engine.host.desktop")
    assert {path.parent.name for path, name in imports_in("games") if name.startswith(telling)} == {"host"}


@pytest.mark.parametrize("folder", FOLDERS)
def test_rules_need_no_pygame_and_no_host(folder):
    rules = sorted((APP / "games" / folder).glob("**/rules.py")) + sorted(
        (APP / "games" / folder).glob("rules/**/*.py")
    )
    modules = [".".join(path.relative_to(APP).with_suffix("").parts) for path in rules]
    assert modules
    assert not loaded_by(", ".join(modules)) & {"pygame", "games.engine.host"}


def test_the_lobby_does_not_wait_for_the_games():
    assert not loaded_by("games.arcade") & {f"games.{folder}.game" for folder in FOLDERS}
