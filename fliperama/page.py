"""Edits the page that pygbag made from default.tmpl."""

from html import escape
from pathlib import Path

TITLE = "<title>"


def _replace(site: Path, old: str, new: str) -> None:
    path = site / "index.html"
    path.write_text(path.read_text("utf-8").replace(old, new, 1), "utf-8")


def add_to_head(site: Path, html: str) -> None:
    _replace(site, TITLE, f"{html}\n{TITLE}")


def set_public_url(site: Path, url: str) -> None:
    """Most sites show a share image only from a whole URL."""
    _replace(site, 'content="share.png"', f'content="{escape(url.rstrip("/"))}/share.png"')
