"""Pixel Titan Slayer: a side-scrolling action game. docs/titan.md is its manual."""
