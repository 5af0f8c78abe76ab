"""Art sources: a folder for each game, of text grids and painters. See docs/assets.md."""
