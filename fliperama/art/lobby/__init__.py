"""The lobby: its room, sign and cabinets."""
