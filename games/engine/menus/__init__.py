"""The menus that every game shares."""
