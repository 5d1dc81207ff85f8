"""The error that users are meant to read."""


class OvilloError(Exception):
    """Something a user can mend. The message names the cause, in their language.

    The command line prints it and exits with 2; a notebook shows it without a traceback.
    """

    def _render_traceback_(self) -> list[str]:
        return [str(self)]
