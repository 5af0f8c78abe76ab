"""Versioned saves. Nothing here ever stops a game or throws away what a player had."""

import json
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import count, takewhile
from typing import Any, Generic, TypeVar

from games.engine.fields import Fields, is_whole, parse
from games.engine.host import Host

T = TypeVar("T")
PREFIX = "fliperama."
NOT_SAVING = "Não foi possível salvar. O progresso vale só até fechar o jogo."
DAMAGED = "Um progresso salvo estava danificado. Recuperamos o que foi possível e guardamos o original."
NEWER = "Este progresso é de uma versão mais nova e fica intacto. Recarregue para atualizar."


class SaveFile(Generic[T]):
    """`read` builds a NamedTuple or dataclass from any fields at all, those of older versions included."""

    def __init__(self, name: str, version: int, read: Callable[[Fields], T]) -> None:
        self.key = PREFIX + name
        self.version = version
        self.read = read

    def encode(self, value: T) -> str:
        return json.dumps({"version": self.version, **_plain(value)})

    def decode(self, text: str) -> tuple[T, str]:
        """What could be read, and DAMAGED, NEWER or nothing."""
        try:
            data = parse(text)
        except ValueError:
            data = None
        version = data.get("version") if isinstance(data, dict) else None
        if is_whole(version, least=self.version + 1):
            return self.read(Fields({})), NEWER
        fields = Fields(data)
        value = self.read(fields)
        return value, DAMAGED if fields.damage or not is_whole(version, least=1) else ""


class Saves:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._unsaved: dict[str, str] = {}  # what could not be stored lasts as long as the page
        self._told: set[str] = set()

    def load(self, file: SaveFile[T]) -> T:
        return self._open(file)[0]

    def update(self, file: SaveFile[T], change: Callable[[T], T]) -> T:
        """Reads just before it writes, so that two tabs never undo each other."""
        value, may_write = self._open(file)
        value = change(value)
        text = file.encode(value)
        if may_write and self._write(file.key, text):
            self._unsaved.pop(file.key, None)
        else:
            self._unsaved[file.key] = text
        return value

    def replace(self, file: SaveFile[T], value: T) -> None:
        self.update(file, lambda _: value)

    def text_of(self, file: SaveFile[T]) -> str:
        """For export. A save from a newer release goes out as it is."""
        value, _ = self._open(file)
        with suppress(OSError):
            if (stored := self._host.read(file.key)) and file.decode(stored)[1] == NEWER:
                return stored
        return file.encode(value)

    def erase(self, file: SaveFile[T]) -> None:
        """With the damaged copies that were set aside."""
        self._unsaved.pop(file.key, None)
        with suppress(OSError):  # where storage is denied, nothing was stored
            for key in [file.key, *takewhile(lambda key: self._host.read(key) is not None, _asides(file.key))]:
                self._host.remove(key)

    def _open(self, file: SaveFile[T]) -> tuple[T, bool]:
        value, may_write = self._open_stored(file)
        if file.key in self._unsaved:
            value, _ = file.decode(self._unsaved[file.key])
        return value, may_write

    def _open_stored(self, file: SaveFile[T]) -> tuple[T, bool]:
        try:
            text = self._host.read(file.key)
        except OSError:
            self._tell(NOT_SAVING)
            return file.read(Fields({})), False
        if text is None:
            return file.read(Fields({})), True
        value, trouble = file.decode(text)
        if trouble:
            self._tell(trouble)
        if trouble == DAMAGED:
            return value, self._set_aside(file.key, text) and self._write(file.key, file.encode(value))
        return value, not trouble

    def _set_aside(self, key: str, text: str) -> bool:
        return self._write(next(aside for aside in _asides(key) if self._host.read(aside) in (None, text)), text)

    def _write(self, key: str, text: str) -> bool:
        try:
            self._host.write(key, text)
        except OSError:
            self._tell(NOT_SAVING)
            return False
        return True

    def _tell(self, notice: str) -> None:
        if notice not in self._told:
            self._told.add(notice)
            self._host.notify(notice)


def _asides(key: str) -> Iterator[str]:
    return (f"{key}.danificado-{number}" for number in count(1))


def _plain(value: Any) -> Any:
    """NamedTuples and dataclasses become objects, at any depth."""
    if names := getattr(value, "_fields", None) or getattr(value, "__dataclass_fields__", None):
        return {name: _plain(getattr(value, name)) for name in names}
    if isinstance(value, dict):
        return {key: _plain(item) for key, item in value.items()}
    return [_plain(item) for item in value] if isinstance(value, list | tuple) else value
