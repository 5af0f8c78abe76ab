"""The hero, the titans and their town."""
