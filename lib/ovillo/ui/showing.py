"""`lab.show`: the one name for looking at anything that the kit produces."""

from functools import singledispatch
from typing import Any

from ovillo.errors import OvilloError
from ovillo.syllabus import modules
from ovillo.translation import t
from ovillo.ui.markup import Html


def show(thing: object, /, *args: Any, **options: Any) -> Any:
    """A picture of a result: an agent's window, a trace, a comparison, a text, and so on.

    Further arguments go to the view of that kind of result.
    """
    list(modules("view"))  # importing a lesson's view registers it
    return view_of(thing, *args, **options)


@singledispatch
def view_of(thing: object, /, *args: Any, **options: Any) -> Any:
    """`@view_of.register` makes a function the view of the type of its first parameter."""
    if isinstance(thing, Html):
        return thing
    raise OvilloError(t("html.no_view", kind=type(thing).__name__))
