"""The tabs and dialogs, each built from the session."""
