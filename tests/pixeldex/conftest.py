import json
from itertools import combinations
from random import Random

import pygame
import pytest

from fliperama.playtest.devices import PHONE
from fliperama.playtest.headless import Headless
from games.engine.text import Face


class Collector(Headless):
    @property
    def save(self):
        return json.loads(self.storage["fliperama.pixeldex"])

    @property
    def is_in_dialog(self):
        return any(label in self.texts() for label in ("Fechar", "ENTENDI", "GUARDAR"))

    def says(self, *parts):
        said = "\n".join(self.texts())
        return all(part in said for part in parts)

    def check_layout(self):
        """Everything is within the window's width, clear of Pausar and of its neighbours, and large enough to press."""
        self.advance(2)
        (view,) = (pygame.FRect(node.box) for node in self.nodes if node.role == "scroll")
        assert view.height >= 160  # CSS pixels left for content
        pause = pygame.FRect(self.window().covered["pause"]).inflate(-2, -2)
        boxes = {node: pygame.FRect(node.box).inflate(-0.1, -0.1) for node in self.nodes if node.role != "scroll"}
        for node, box in boxes.items():
            assert 0 <= box.left <= box.right <= self.device.width + 1, node
            assert node.role not in ("button", "tab") or min(box.size) >= 47.8, node
        for (one, a), (other, b) in combinations(boxes.items(), 2):
            is_nested = one.role == "button" and a.inflate(1, 1).contains(b)
            assert one.scrolls != other.scrolls or is_nested or not a.colliderect(b), (one, other)
        assert self.is_in_dialog or not [
            node for node, box in boxes.items() if node.role in ("button", "tab") and box.colliderect(pause)
        ]


@pytest.fixture
def collector(monkeypatch):
    """Starts the game without a browser, from a save's fields. No word may be broken across lines."""
    wrap = Face.wrap

    def whole_words(face, text, width):
        lines = wrap(face, text, width)
        assert " ".join(lines).split() == text.split()
        return lines

    monkeypatch.setattr(Face, "wrap", whole_words)
    monkeypatch.setattr("games.pixeldex.session.Random", lambda: Random(0))  # the same packs and duels in every run

    def start(device=PHONE, **save):
        player = Collector(device, "pixeldex")
        player.storage["fliperama.pixeldex"] = json.dumps({"version": 1, **save})
        return player.start()

    return start
