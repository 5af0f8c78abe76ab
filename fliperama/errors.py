"""The one error that the command shows without a traceback."""


class UserError(Exception):
    """Its message is one sentence that says what to do. `details` is shown only on request."""

    def __init__(self, message: str, details: str = "") -> None:
        super().__init__(message)
        self.details = details
