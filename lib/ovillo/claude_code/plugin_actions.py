"""What the ovillo plugin did in a session, from the marks that its hooks left in it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from ovillo.claude_code.records import Json

#: In the order in which they are shown. The plugin's standing rules are not actions.
KINDS = (
    "cut", "guarded", "citations", "still_wrong", "report", "phase_saved", "phase", "notes",
    "questions", "recorded", "refused", "compaction", "exported", "recovery", "break", "fault",
)  # fmt: skip

_MARK = re.compile(r"^\[ovillo:(\w+) (\d{1,9})\]", re.MULTILINE)
_DENIAL = re.compile(r"Error: PreToolUse:\w+ hook error: ")


@dataclass(frozen=True)
class PluginAction:
    """`count` adds up what each time was about: lines, citations, notes or tasks."""

    kind: str
    times: int
    count: int


def marks_in(record: Json) -> Iterator[tuple[str, int]]:
    """Only a hook's own output counts. A file or a prompt may hold the same words."""
    match record.get("attachment") or record.get("toolUseResult"):
        case {"type": "hook_additional_context", "content": list(texts)}:
            said = "\n".join(map(str, texts))
        case {"type": "hook_system_message", "content": str(said)}:
            pass
        case {"type": "hook_blocking_error", "blockingError": {"blockingError": str(said)}}:
            pass
        case str(error) if denial := _DENIAL.match(error):  # it turned a call down
            said = error[denial.end() :]
        case _:
            return
    yield from ((kind, int(count)) for kind, count in _MARK.findall(said) if kind in KINDS)


def actions_of(marks: list[tuple[str, int]]) -> list[PluginAction]:
    counts = {kind: [count for each, count in marks if each == kind] for kind in KINDS}
    return [PluginAction(kind, len(each), sum(each)) for kind, each in counts.items() if each]
