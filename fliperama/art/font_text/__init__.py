"""The narrow terminal face, for text."""
