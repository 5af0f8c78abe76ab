"""Both faces share their cell and the placing of their accents."""

from fliperama.art.font_text.cells import paint

__all__ = ["paint"]
