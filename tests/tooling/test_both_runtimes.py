"""pygbag's own runtime cannot be booted here, so these hold the games to what it is known to offer."""

import ast
import os
import shutil
import socket
import subprocess
import sys
import urllib.request
import zipfile
from io import BytesIO

import pygame
import pytest

from fliperama.paths import APP

STANDARD = """abc array asyncio bisect collections contextlib copy dataclasses datetime enum functools gc heapq
    importlib itertools json math operator os pathlib platform random re sys types typing"""
PYGAME_MODULES = {"display", "draw", "event", "font", "image", "math", "transform"}
SOURCES = [APP / "main.py", *sorted((APP / "games").rglob("*.py"))]
IN_THE_BROWSER = [path for path in SOURCES if not path.name.startswith("desktop")]


def nodes(*kinds):
    for path in IN_THE_BROWSER:
        yield from ((path, node) for node in ast.walk(ast.parse(path.read_bytes())) if isinstance(node, kinds))


def uses_of(module):
    """The names taken from a module, by `module.name` or `from module import name`."""
    dotted = {node.attr for _, node in nodes(ast.Attribute) if ast.unparse(node.value) == module}
    return dotted | {name.name for _, node in nodes(ast.ImportFrom) if node.module == module for name in node.names}


def test_tests_run_on_an_older_pygame_than_either_runtime():
    assert pygame.__version__ == "2.5.6"


def test_only_modules_that_both_runtimes_have_are_imported():
    imported = {name.name for _, node in nodes(ast.Import) for name in node.names}
    imported |= {node.module for _, node in nodes(ast.ImportFrom)}
    assert {name for name in imported if not name.startswith("games")} <= {
        *STANDARD.split(),
        "collections.abc",
        "pygame",
    }
    assert {name for name in uses_of("pygame") if name.islower()} <= PYGAME_MODULES
    assert not uses_of("pygame") & {"Clock", "Sound", "Window"}


def test_nothing_waits_but_for_a_frame_and_nothing_uses_the_shared_random_numbers():
    assert uses_of("asyncio") == {"run", "sleep"}
    assert {ast.unparse(node) for _, node in nodes(ast.Call) if "sleep" in ast.unparse(node.func)} == {
        "asyncio.sleep(0)"
    }
    taken = {
        ast.unparse(node) for _, node in nodes(ast.Import, ast.ImportFrom) if "random" in ast.unparse(node).split()
    }
    assert taken == {"from random import Random"}
    assert uses_of("sys") == {"platform"}


def test_nothing_that_the_packer_would_rewrite_or_misread():
    for path in SOURCES:
        assert not [suffix for suffix in ("mp3", "wav", "bmp", "xm") if f'.{suffix}"' in path.read_text("utf-8")], path
    assert all((APP / name).read_bytes().isascii() for name in ("main.py", "pygbag.ini"))


def test_the_page_keeps_what_pygbags_loader_needs():
    page = (APP / "default.tmpl").read_text("utf-8")
    for part in ('charset="utf-8"', 'id="canvas"', 'id="canvas3d" hidden', 'id="transfer"', 'data-os="gui"'):
        assert part in page
    script = ast.parse(page.rpartition('.apk">\n')[2].partition("</script>")[0])
    assert "import pygame" in map(ast.unparse, script.body)


def git(clone, *arguments):
    identity = ["-c", "user.name=Test", "-c", "user.email=test@example.com"]
    return subprocess.check_output(["git", *identity, *arguments], cwd=clone, text=True)


@pytest.fixture
def clone(tmp_path):
    """As it is after `make test`, under an awkward name."""
    folder = tmp_path / "Meu Fliperama (cópia)"
    for name in git(APP, "ls-files", "-z", "--cached", "--others", "--exclude-standard").split("\0"):
        if (APP / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(APP / name, folder / name)
    for litter in (
        ".venv/lib/a.py",
        ".hypothesis/a/b",
        ".pytest_cache/v/a",
        ".ruff_cache/0/a",
        "games/__pycache__/a.pyc",
    ):
        (folder / litter).parent.mkdir(parents=True)
        (folder / litter).write_text("x=( 1 )")
    git(folder, "init", "-q")
    git(folder, "add", ".")
    git(folder, "commit", "-qm", "Start")
    return folder


def assert_holds_the_arcade_alone(archive, clone):
    expected = git(clone, "ls-files", "main.py", "games", "assets").split()
    with zipfile.ZipFile(archive) as packed:
        assert sorted(packed.namelist()) == sorted(f"assets/{name}" for name in expected)
        assert all(packed.read(f"assets/{name}") == (APP / name).read_bytes() for name in expected)
    assert git(clone, "status", "--porcelain") == ""


def test_a_plain_pygbag_previews_the_arcade_alone_with_its_optimisers_installed(clone):
    env = {**os.environ, "PATH": f"{sys.prefix}/bin:{os.environ['PATH']}", "PYTHONUNBUFFERED": "1"}
    assert all(shutil.which(tool, path=env["PATH"]) for tool in ("black", "pngquant"))
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    options = ["--cdn", "http://127.0.0.1:9/cdn/", "--bind", "127.0.0.1", "--port", str(port)]
    command = [sys.executable, "-m", "pygbag", *options, "."]
    with subprocess.Popen(command, cwd=clone, env=env, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert any(line.startswith("Serving HTTP") for line in server.stdout)

            def get(name):
                return urllib.request.urlopen(f"http://127.0.0.1:{port}/{urllib.request.quote(name)}").read()

            assert b"serviceWorker" not in get("")
            for name in ("bridge/core.js", "style.css", "sounds/orbs/pickup.mp3"):
                assert get(name) == (APP / "static" / name).read_bytes()
            assert_holds_the_arcade_alone(BytesIO(get("meu.fliperama.(cópia).apk")), clone)
        finally:
            server.kill()


def test_pygbag_packs_it_as_on_windows(clone):
    """Files open as cp1252 unless an encoding is named, and the optimiser is off."""
    windows = """if True:
        import builtins, runpy, sys
        import asyncio, ssl, subprocess, urllib.request
        real_open = builtins.open
        def cp1252_open(file, mode="r", buffering=-1, encoding=None, *rest, **named):
            if "b" not in mode and encoding in (None, "locale"):
                encoding = "cp1252"
            return real_open(file, mode, buffering, encoding, *rest, **named)
        builtins.open, sys.platform, sys.argv = cp1252_open, "win32", ["pygbag", "--build", "."]
        runpy.run_module("pygbag", run_name="__main__")
    """
    subprocess.run([sys.executable, "-c", windows], cwd=clone, check=True, capture_output=True)
    assert "Ligando as máquinas" in (clone / "build/web/index.html").read_text("utf-8")
    assert_holds_the_arcade_alone(next(clone.glob("build/web/*.apk")), clone)
