"""The rules of Labirinto. Nothing here imports pygame or the host."""
