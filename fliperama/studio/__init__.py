"""Compiles the art and music sources into the atlas and the sound files."""
