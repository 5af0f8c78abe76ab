"""How things look and move. Nothing here decides anything."""
