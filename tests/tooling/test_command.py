import os
import socket
import subprocess
import sys
import urllib.request
import zipfile

import pytest

from fliperama import cli, output, server
from fliperama.archives import files_in
from fliperama.errors import UserError
from fliperama.paths import APP
from fliperama.runtime import cache, tools


def folder_of(path, **files):
    for name, text in files.items():
        (path / name).parent.mkdir(parents=True, exist_ok=True)
        (path / name).write_text(text)
    return path


def test_the_site_and_its_zip_hold_the_same_files_and_the_licences(site):
    with zipfile.ZipFile(site.with_suffix(".zip")) as archive:
        assert {*archive.namelist(), output.LEDGER} == set(files_in(site))
    licences = " ".join(files_in(site / "licences")).lower()
    assert all(name in licences for name in ("pyodide", "python", "pygame", "sdl2_ttf", "freetype", "emscripten"))


def test_a_rebuild_clears_its_own_old_files_and_no_others(tmp_path):
    out = folder_of(tmp_path / "out", CNAME="mine", **{"old/notes": "mine"})
    output.deliver(folder_of(tmp_path / "a/site", **{"old/game": "1", "gone/game": "1", "index": "1"}), out)
    output.deliver(folder_of(tmp_path / "b/site", index="2"), out)
    assert files_in(out) == [output.LEDGER, "CNAME", "index", "old/notes"]
    assert ((out / "index").read_text(), (out / "gone").exists()) == ("2", False)


@pytest.mark.parametrize("theirs", ["out/index", "out.zip"])
def test_a_build_refuses_to_replace_what_it_did_not_write(tmp_path, theirs):
    folder_of(tmp_path, **{theirs: "mine"})
    with pytest.raises(UserError, match="not written by fliperama"):
        output.deliver(folder_of(tmp_path / "a/site", index="1"), tmp_path / "out")
    assert (tmp_path / theirs).read_text() == "mine"


def test_the_ledger_cannot_point_outside_the_folder(tmp_path):
    folder_of(tmp_path, precious="mine", **{f"out/{output.LEDGER}": "../precious\n"})
    output.deliver(folder_of(tmp_path / "a/site", index="1"), tmp_path / "out")
    assert (tmp_path / "precious").exists()


def sentence(capsys, *arguments):
    assert cli.main(arguments) == 1
    return capsys.readouterr().err.splitlines()[-1]


@pytest.mark.parametrize("system", ["darwin", "win32"])
def test_another_system_is_pointed_to_pygbag(capsys, monkeypatch, system):
    monkeypatch.setattr(sys, "platform", system)
    assert "`pygbag .`" in sentence(capsys, "build")


def test_a_missing_tool_is_named():
    with pytest.raises(UserError, match="no-such-tool is missing: install it"):
        tools.run(["no-such-tool"], "")


@pytest.fixture
def no_runtime(tmp_path, monkeypatch):
    """A cache that has the toolchain alone."""
    home = cache.toolchain().home
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    (tmp_path / "fliperama").mkdir()
    (tmp_path / "fliperama" / home.name).symlink_to(home)
    return tmp_path / "fliperama"


def test_no_network_gets_one_sentence(no_runtime, capsys, monkeypatch):
    settings = {"registry": "http://127.0.0.1:9/", "fetch_retries": "0", "cache": str(no_runtime / "npm")}
    for name, value in settings.items():
        monkeypatch.setenv(f"npm_config_{name}", value)
    assert sentence(capsys, "build", "--out", str(no_runtime / "out")) == tools.offline("Pyodide from npm")


def test_an_interrupted_build_leaves_no_runtime_and_the_next_starts_clean(no_runtime, monkeypatch):
    def build(work, compiler, interrupt):
        assert not work.exists()
        out = folder_of(work / "out", part="whole")
        if interrupt:
            raise KeyboardInterrupt
        return out

    monkeypatch.setattr(cache, "_build", lambda *arguments: build(*arguments, interrupt=True))
    assert cli.main(["build"]) == 130
    assert not list(no_runtime.glob("runtime-*"))
    monkeypatch.setattr(cache, "_build", lambda *arguments: build(*arguments, interrupt=False))
    assert files_in(cache.runtime()) == ["part"]


def test_serve_explains_a_missing_site_and_a_taken_port(site, tmp_path, capsys):
    assert "run `fliperama build` first" in sentence(capsys, "serve", "--site", str(tmp_path))
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        assert "try another --port" in sentence(capsys, "serve", "--site", str(site), "--port", port)


def test_installed_from_a_wheel_it_builds_the_same_site_and_serves_it_on_loopback(site, tmp_path):
    subprocess.run([sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path], cwd=APP, check=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "installed")
    where = {"cwd": tmp_path, "env": {**os.environ, "PYTHONPATH": str(tmp_path / "installed")}, "text": True}
    found = subprocess.check_output([sys.executable, "-c", "from fliperama.paths import APP; print(APP)"], **where)
    assert found.startswith(str(tmp_path))
    command = [sys.executable, "-m", "fliperama"]
    subprocess.run([*command, "build"], check=True, **where)
    assert files_in(tmp_path / "build/site") == files_in(site)
    with subprocess.Popen([*command, "serve", "--port", "0"], stdout=subprocess.PIPE, **where) as running:
        try:
            url = running.stdout.readline().split()[2]
            assert url.startswith("http://127.0.0.1:")
            assert urllib.request.urlopen(url).read() == (site / "index.html").read_bytes()
        finally:
            running.kill()


def test_any_system_gets_a_whole_site_on_pygbags_runtime_with_no_compiler(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    monkeypatch.setattr(cache.platform, "machine", lambda: "arm64")
    options = ["--runtime", "pygbag", "--url", "https://someone.example/jogos/", "--out", str(tmp_path / "site")]
    assert cli.main(["build", *options]) == 0
    with zipfile.ZipFile(tmp_path / "site.zip") as archive:
        names, page = set(archive.namelist()), archive.read("index.html").decode()
    assert names >= {*files_in(APP / "static"), page.partition('data-archive="')[2].partition('"')[0]}
    assert "/cdn/0.9.3/pythons.js" in page
    assert 'content="https://someone.example/jogos/share.png"' in page
    assert not (tmp_path / "cache/fliperama").exists()


def test_serve_with_bind_prints_the_address_and_a_qr_code(site, capsys, monkeypatch):
    monkeypatch.setattr(server.Server, "serve_forever", lambda self: None)
    assert cli.main(["serve", "--site", str(site), "--port", "0", "--bind", "127.0.0.1"]) == 0
    address, *code = capsys.readouterr().out.splitlines()
    assert address.startswith("Play at http://127.0.0.1:")
    assert len(code) > 12
    assert set("".join(code)) == set(" ▀▄█")
