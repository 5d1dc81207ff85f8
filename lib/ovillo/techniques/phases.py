"""Phase summaries: what one phase found becomes the initial context of the next.

A new subagent was not there for the last phase. It knows what its task says, and nothing else, so
without a summary it explores again. The same hand-over serves between two tasks of one session.
"""

from collections.abc import Sequence

from .findings import Finding
from .subagents import Task

MAY_HAVE_GAPS = "If the context does not give what is asked, call a tool."


def summarise_phase(findings: Sequence[Finding], topic: str, max_tokens: int) -> str:
    """Whole findings, one a line, within a budget. Those on the next phase's topic go first."""
    unique = dict.fromkeys(findings)
    lines = []
    for finding in sorted(unique, key=lambda f: topic.lower() not in f.claim.lower()):
        if finding.tokens <= max_tokens:
            lines.append(f"- {finding}")
            max_tokens -= finding.tokens
    return "\n".join(lines)


def inject(context: str, tasks: Sequence[Task]) -> list[Task]:
    """Open every task with `context`, in tags that set what is known apart from what is asked."""
    if not context.strip():
        return list(tasks)
    quoted = context.replace("</context>", "&lt;/context>")
    return [Task(task.id, f"<context>\n{quoted}\n</context>\n{task.question}") for task in tasks]


def hand_over(summary: str, tasks: Sequence[Task], warning: str = MAY_HAVE_GAPS) -> list[Task]:
    """`inject`, and a line on what to do about a gap, which a model may fill by guessing."""
    if not summary.strip():
        return list(tasks)
    return inject(summary, [Task(task.id, f"{warning}\n{task.question}") for task in tasks])
