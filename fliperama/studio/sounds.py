"""Writes each score as an MP3, which every browser decodes, and lists them for the engine."""

import hashlib
import json
from pathlib import Path

import numpy as np
import soundfile

from fliperama.paths import PACKAGE
from fliperama.studio import score, synth

MUSIC = PACKAGE / "music"
# Decoders pad an MP3 by differing amounts. A loop's file runs on into its own beginning, so that
# a window of one loop's length repeats with no seam wherever the padding has moved it.
OVERRUN = 1.0  # seconds
COMPRESSION = 0.6


def read_all() -> dict[str, score.Score]:
    files = sorted(MUSIC.glob("*.toml"))
    return {f"{path.stem}/{name}": each for path in files for name, each in score.read(path).items()}


def fingerprint(sound: score.Score) -> str:
    """Changes with the score or the synthesiser. Samples would not do: they differ between processors."""
    recipe = Path(synth.__file__).read_text("utf-8") + repr((sound, OVERRUN, COMPRESSION))
    return hashlib.sha256(recipe.encode()).hexdigest()[:12]


def write(folder: Path, listing: Path) -> None:
    known = json.loads(listing.read_text("utf-8")) if listing.exists() else {}
    entries = {}
    for name, sound in read_all().items():
        path = folder / f"{name}.mp3"
        fresh = path.exists() and known.get(name, {}).get("source") == fingerprint(sound)
        entries[name] = known[name] if fresh else _encode(sound, path)
    for name in known.keys() - entries.keys():
        (folder / f"{name}.mp3").unlink(missing_ok=True)
    listing.write_text(json.dumps(entries, indent=1) + "\n", "utf-8")


def _encode(sound: score.Score, path: Path) -> dict[str, object]:
    samples = synth.render(sound)
    entry: dict[str, object] = {"source": fingerprint(sound)}
    if sound.loop:
        entry["loop"] = [OVERRUN / 2, OVERRUN / 2 + len(samples) / synth.RATE]
        samples = np.resize(samples, len(samples) + round(OVERRUN * synth.RATE))
    path.parent.mkdir(parents=True, exist_ok=True)
    soundfile.write(path, samples, synth.RATE, bitrate_mode="VARIABLE", compression_level=COMPRESSION)
    return entry
