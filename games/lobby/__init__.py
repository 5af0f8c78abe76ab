"""The room where the player picks a game."""
