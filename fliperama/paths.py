"""Where the arcade's files are."""

from pathlib import Path

PACKAGE = Path(__file__).parent
# A wheel carries the arcade inside the package; in a checkout it lies beside it.
APP = PACKAGE / "app" if (PACKAGE / "app").is_dir() else PACKAGE.parent
