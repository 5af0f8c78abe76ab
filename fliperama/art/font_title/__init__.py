"""The heavy square face, for titles."""
