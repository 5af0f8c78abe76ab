"""All progress as one JSON file, to carry to another device."""

import json
from collections.abc import Sequence
from typing import Any

from games.engine import fields
from games.engine.cabinet import Cabinet
from games.engine.saves import NEWER, Saves

FILE_NAME = "fliperama-progresso.json"
MARK, VERSION = "fliperama", 1
TOO_LARGE = "O arquivo tem mais de 1 MB, grande demais para ser um progresso do Fliperama."
TOO_DEEP = "O arquivo tem níveis demais, um dentro do outro, para ser um progresso do Fliperama."
NOT_JSON = "O arquivo não é um JSON válido: pode estar cortado ou ser de outro tipo."
NOT_UTF8 = "O arquivo não é um texto em UTF-8: use o JSON do jeito que foi exportado."
NOT_OURS = "Este JSON não é um progresso exportado pelo Fliperama."
FROM_NEWER = "O arquivo vem de uma versão mais nova do Fliperama. Recarregue o jogo e tente de novo."


class RefusedError(Exception):
    """Its message tells the player why."""


def export(saves: Saves, cabinets: Sequence[Cabinet]) -> str:
    progress = {cabinet.address: json.loads(saves.text_of(cabinet.save)) for cabinet in cabinets}
    return json.dumps({MARK: VERSION, "progress": progress}, indent=1)


def read(contents: bytes, cabinets: Sequence[Cabinet]) -> dict[Cabinet, Any]:
    """Each game's progress. A file is taken whole or not at all."""
    try:
        data = fields.parse(contents)
    except fields.TooLongError:
        raise RefusedError(TOO_LARGE) from None
    except fields.TooDeepError:
        raise RefusedError(TOO_DEEP) from None
    except UnicodeError:
        raise RefusedError(NOT_UTF8) from None
    except json.JSONDecodeError as error:
        raise RefusedError(f"{NOT_JSON} O erro está na linha {error.lineno}.") from None
    except ValueError:
        raise RefusedError(NOT_JSON) from None
    if not isinstance(data, dict) or not fields.is_whole(data.get(MARK), least=1):
        raise RefusedError(NOT_OURS)
    if data[MARK] > VERSION:
        raise RefusedError(FROM_NEWER)
    progress = data.get("progress")
    if not progress or not isinstance(progress, dict):
        raise RefusedError(NOT_OURS)
    if progress.keys() - {cabinet.address for cabinet in cabinets}:
        raise RefusedError(FROM_NEWER)
    return {each: _read_game(each, progress[each.address]) for each in cabinets if each.address in progress}


def _read_game(cabinet: Cabinet, data: object) -> Any:
    value, trouble = cabinet.save.decode(json.dumps(data))
    if trouble:
        raise RefusedError(
            FROM_NEWER if trouble == NEWER else f"No arquivo, o progresso de {cabinet.title} está danificado."
        )
    return value
