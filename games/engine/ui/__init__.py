"""Widgets that every input can use, and that mirror themselves for screen readers."""
