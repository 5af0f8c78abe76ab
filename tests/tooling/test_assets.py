import json

import numpy as np
import pygame
import pytest
import soundfile

from fliperama.errors import UserError
from fliperama.paths import APP
from fliperama.studio import atlas, grids, pictures, score, sounds, synth

LISTING = json.loads((APP / "assets/sounds.json").read_bytes())
STALE = "stale: run `make assets`"


def samples_of(name):
    return soundfile.read(APP / f"static/sounds/{name}.mp3")[0]


def test_the_atlas_and_the_icons_are_not_stale():
    sheet = atlas.draw_all()
    images = pictures.draw_all(sheet)
    for page, (image, index) in atlas.pack_pages(sheet).items():
        assert index == json.loads((APP / f"assets/{page}.json").read_bytes()), STALE
        images[f"assets/{page}.PNG"] = image
    for path, fresh in images.items():
        is_same = pygame.image.tobytes(fresh, "RGB") == pygame.image.tobytes(pygame.image.load(APP / path), "RGB")
        assert is_same, f"{path} is {STALE}"


def test_the_sounds_are_not_stale():
    fresh = {name: sounds.fingerprint(each) for name, each in sounds.read_all().items()}
    assert fresh == {name: entry["source"] for name, entry in LISTING.items()}, STALE
    assert {f"{path.parent.name}/{path.stem}" for path in APP.glob("static/sounds/*/*")} == fresh.keys(), STALE


def test_every_sound_can_be_heard_and_none_clips():
    for name in LISTING:
        samples = samples_of(name)
        assert 0.04 < np.abs(samples).max() < 0.95, name
        assert abs(samples.mean()) < 0.01, name


@pytest.mark.parametrize("name", [name for name in LISTING if "loop" in LISTING[name]])
@pytest.mark.parametrize("padding", [0, 2257])
def test_music_loops_with_no_seam_wherever_a_decoder_starts_it(name, padding):
    samples = samples_of(name)
    start, end = (round(seconds * synth.RATE) - padding for seconds in LISTING[name]["loop"])
    after_start, after_end = samples[start : start + 4096], samples[end : end + 4096]
    assert np.corrcoef(after_start, after_end)[0, 1] > 0.97


def test_a_note_has_its_pitch_and_its_length(tmp_path):
    path = tmp_path / "a.toml"
    path.write_text('[patterns]\np = "E4:4"\n[a]\nbpm = 60\nloop = true\nvoices = [{ play = "p+5*2" }]')
    samples = synth.render(score.read(path)["a"])
    assert len(samples) == 2 * synth.RATE
    assert np.abs(np.fft.rfft(samples)).argmax() / 2 == pytest.approx(440, abs=1)


def test_a_bar_of_the_wrong_length_is_named(tmp_path):
    (tmp_path / "a.toml").write_text('[a]\nvoices = [{ notes = "C4:15 |" }]')
    with pytest.raises(UserError, match="bar line falls on step 15"):
        score.read(tmp_path / "a.toml")


def test_a_grid_reads_the_same_from_a_windows_editor(tmp_path):
    (tmp_path / "a.txt").write_bytes(b"\xef\xbb\xbf: r ff0000\r\n@ dot\r\nr.  .r \r\n")
    frames = grids.read_folder(tmp_path)["dot"]
    assert [frame.get_bounding_rect() for frame in frames] == [(0, 0, 1, 1), (1, 0, 1, 1)]


@pytest.mark.parametrize(("rows", "cause"), [("rr\nr", "line 4: this row is"), ("rx", "line 3: the palette has no")])
def test_a_broken_grid_is_named_by_line(tmp_path, rows, cause):
    (tmp_path / "a.txt").write_text(f": r ff0000\n@ dot\n{rows}")
    with pytest.raises(UserError, match=cause):
        grids.read_folder(tmp_path)
