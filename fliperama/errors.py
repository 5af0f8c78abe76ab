"""The one error that the command shows without a traceback."""


class UserError(Exception):
    """Its message is one sentence that says what to do."""
