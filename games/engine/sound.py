"""Effects and music, by the names that the scores give them."""

from games.engine import assets
from games.engine.host.base import Speaker
from games.engine.settings import LOUDEST


class Sound:
    def __init__(self, speaker: Speaker) -> None:
        self._speaker = speaker
        self._listing = assets.load_json("sounds.json")
        self._music = ""

    def load(self, folder: str) -> None:
        """Fetch a game's sounds in the background."""
        names = [name for name in self._listing if name.startswith(f"{folder}/")]
        music = [name for name in names if "loop" in self._listing[name]]
        self._speaker.load([name for name in names if name not in music], music)

    def play(self, name: str, pitch: float = 1.0) -> None:
        if name not in self._listing:
            raise KeyError(f"no score is named {name}")
        self._speaker.play(name, pitch)

    def play_music(self, name: str) -> None:
        """Asking for what already plays changes nothing."""
        if name != self._music:
            self._music = name
            self._speaker.play_music(name, *self._listing[name]["loop"])

    def stop_music(self) -> None:
        self._music = ""
        self._speaker.stop_music()

    def set_volumes(self, music: int, effects: int) -> None:
        # Squared, so that each notch sounds like the same change.
        self._speaker.set_volumes((music / LOUDEST) ** 2, (effects / LOUDEST) ** 2)
