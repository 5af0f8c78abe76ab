"""Measures the files that players hear, decoded. tests/tooling/test_assets.py checks the loops' seams."""

import numpy as np
import pytest
import soundfile

from fliperama.paths import APP, PACKAGE
from fliperama.studio import score

SCORES = score.read(PACKAGE / "music/titan.toml")


def decoded(name):
    return soundfile.read(APP / f"static/sounds/titan/{name}.mp3")


def loudness(samples):
    return 10 * np.log10(np.mean(samples**2))


@pytest.mark.parametrize("name", ["theme", "boss"])
def test_battle_music_is_fast_full_and_long(name):
    tune = SCORES[name]
    assert tune.bpm >= 160
    assert len(tune.voices) >= 4
    assert tune.steps // tune.bar >= 32


@pytest.mark.parametrize("name", SCORES)
def test_nothing_clips_or_is_too_quiet(name):
    samples, _ = decoded(name)
    assert 0.15 < np.abs(samples).max() < 0.9
    assert -32 < loudness(samples) < -14
