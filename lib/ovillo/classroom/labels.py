"""Whose file is this? What its name says, in the forms that learning platforms give it."""

import re
from dataclasses import dataclass

from ovillo.base.syllabus import NOTEBOOKS
from ovillo.classroom.gradebook import printable

_PLATFORMS = (
    r"(?P<name>.+?)_(?P<account>\d+)_assignsubmission_",  # Moodle
    r"(?P<name>[^_]+)_(?:LATE_)?(?P<account>\d{3,})_\d{3,}_",  # Canvas
    r".+?_(?P<account>(?P<name>[^_]+))_(?:attempt|intento)_\d{4}-",  # Blackboard
)
_LESSONS = "|".join(
    name for lesson, names in NOTEBOOKS.items() if lesson.isdigit() for name in names.values()
)
_ENDING = r"(\.(ipynb|zip|json|txt|pdf|docx?|odt|html|py|rar|7z|tar|gz))+$"
_NOT_THE_NAME = rf"({_LESSONS})(-\d+)?|\(\d+\)|-Copy\d+|^ovillo-(workspace)?"


@dataclass(frozen=True)
class Label:
    """`account` is the platform's id for the student, which tells namesakes apart."""

    name: str
    account: str = ""


def label_of(file_name: str) -> Label:
    """The name is empty if the file says only which lesson it is."""
    text = printable(file_name)
    for platform in _PLATFORMS:
        if found := re.match(platform, text):
            return Label(found["name"].strip(), found["account"])
    text = re.sub(_ENDING, "", text, flags=re.IGNORECASE)
    return Label(re.sub(_NOT_THE_NAME, "", text, flags=re.IGNORECASE).strip(" _-"))
