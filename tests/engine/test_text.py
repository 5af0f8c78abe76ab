import ast

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from fliperama.paths import APP
from fliperama.playtest.headless import HeadlessHost
from games.engine import atlas
from games.engine.text import TEXT, TITLE

pytestmark = pytest.mark.usefixtures("display")


@pytest.fixture(scope="module")
def display():
    return HeadlessHost()


def letters_in_the_games():
    trees = (ast.parse(path.read_bytes()) for path in (APP / "games").rglob("*.py"))
    strings = (node.value for tree in trees for node in ast.walk(tree) if isinstance(node, ast.Constant))
    return {letter for string in strings if isinstance(string, str) for letter in string if not letter.isspace()}


@pytest.mark.parametrize("folder", ["font_text", "font_title"])
def test_both_faces_cover_portuguese_and_every_string_in_the_games(folder):
    portuguese = "áàâãéêíóôõúüç"
    wanted = {*portuguese, *portuguese.upper(), *letters_in_the_games()} - {"_"}
    assert {letter for letter in wanted if not atlas.has(f"{folder}/{letter}")} == set()


@pytest.mark.parametrize("face", [TEXT, TITLE])
@pytest.mark.parametrize(("accented", "plain"), list(zip("ÁÃÊÍÓÚ", "AAEIOU", strict=True)))
def test_accents_sit_above_capitals_of_full_height(face, accented, plain):
    capital = face.render(plain, "white").get_bounding_rect()
    above, alone = (face.render(letter, "white") for letter in (accented, plain))
    assert capital.height == 9
    assert above.get_bounding_rect().top < capital.top
    assert pygame.image.tobytes(above.subsurface(capital), "RGB") == pygame.image.tobytes(
        alone.subsurface(capital), "RGB"
    )


@given(st.text("abcMWçÃ ✦\n🐉", max_size=80), st.integers(14, 200))
def test_wrapping_loses_nothing_and_no_line_is_too_wide(text, width):
    lines = TEXT.wrap(text, width)
    assert "".join("".join(lines).split()) == "".join(text.split())
    assert all(TEXT.width(line) <= width for line in lines)


def test_a_last_word_gets_company_where_there_is_room():
    width = TEXT.width("Pegue os orbes antes do")
    assert TEXT.wrap("Pegue os orbes antes do rival.", width) == ("Pegue os orbes antes", "do rival.")
