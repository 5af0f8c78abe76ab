"""PixelDex's art. docs/pixeldex.md describes the figure format."""
