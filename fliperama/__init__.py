"""The `fliperama` command, and the sources of the art and the music."""
