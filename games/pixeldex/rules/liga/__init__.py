"""The rules of the Liga: eight trainers, and duels of signalled moves. Nothing here draws."""
