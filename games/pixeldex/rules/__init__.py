"""The cards, the daily pack and the duel against Nova. Nothing here draws."""
