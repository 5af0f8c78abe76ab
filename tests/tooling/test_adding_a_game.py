"""Follows docs/adding-a-game.md, and plays the result on the self-hosted runtime."""

import re

from fliperama.packer import copy_app
from fliperama.paths import APP
from fliperama.playtest.chromium import serving
from fliperama.playtest.devices import PHONE
from fliperama.site import assemble
from tests.tooling.test_both_runtimes import STANDARD

FILE = re.compile(r"^`(games/\S+\.py)`[^\n]*\n\n```python\n(.*?)```", re.MULTILINE | re.DOTALL)


def test_one_folder_and_one_line_make_a_game_with_touch_pause_saves_and_a_mirror(visitor, tmp_path):
    app = copy_app(APP, tmp_path / "app")
    (app / "games/taps").mkdir()
    for name, code in FILE.findall((APP / "docs/adding-a-game.md").read_text("utf-8")):
        (app / name).write_text(code, "utf-8")
    catalogue = app / "games/lobby/catalogue.py"
    catalogue.write_text(catalogue.read_text("utf-8").replace("FOLDERS = [", 'FOLDERS = ["taps",'), "utf-8")
    with (app / "games/taps/rules.py").open("a") as rules:  # every module that a game may use must be there
        rules.write(f"import {', '.join(STANDARD.split())}, pygame\npygame.sprite.Group()\n")

    with serving(assemble(tmp_path / "work", app)) as url:
        player = visitor(PHONE, url).open().freeze()
        for name in ("Toca-Toca", "Saltar", "Saltar"):
            player.press(name)
        assert player.texts() == ["Toques: 2"]
        player.press("Pausar")
        player.press("Fliperama")
        assert "Recorde: 2" in player.reload().texts()
