"""The cards, the daily pack, the duel against Nova and the Liga. Nothing here draws."""
