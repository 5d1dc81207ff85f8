"""A part's settings are checked when it is made, and not at its first use in mid-session."""

from dataclasses import fields
from typing import Any

from ovillo.errors import OvilloError
from ovillo.translation import t


def require_functions(part: Any) -> None:
    """A setting whose default is a function must be given one."""
    for setting in fields(part):
        value = getattr(part, setting.name)
        if callable(setting.default) and not callable(value):
            raise OvilloError(t("agent.not_a_function", name=setting.name, value=value))


def require_counts(**settings: object) -> None:
    for name, value in settings.items():
        if not isinstance(value, int) or value < 1:
            raise OvilloError(t("agent.bad_number", name=name, value=value))
