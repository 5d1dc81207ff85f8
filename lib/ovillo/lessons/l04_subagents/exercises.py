"""Lesson 04: what goes out to a subagent, what is let back in, and how the reports are joined."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import zip_longest
from random import Random

from ovillo.agent.findings import Summary
from ovillo.codebase.repo import Repo
from ovillo.exercises.exercise import Case, Exercise, folder_with
from ovillo.exercises.texts import text_exercise
from ovillo.lessons.l04_subagents.brief import judge_brief, my_brief
from ovillo.techniques.findings import Citation, Finding
from ovillo.translation import t

THINGS = ["berth", "cabin", "voucher", "permit", "shuttle", "locker", "kiosk", "ferry"]


def accept_report(repo: Repo, reply: str, max_tokens: int) -> Summary:
    summary, checked = Summary.parse(reply), []
    for finding in summary.findings:
        cited = finding.citation
        lines = repo.lines(cited.path) if cited.path in repo.files() else []
        if any((cited.symbol or "") in line for line in lines[cited.start - 1 : cited.end]):
            checked.append(finding)
    return Summary(tuple(checked), summary.open_questions, summary.left_out).within(max_tokens)


def merge_summaries(summaries: Sequence[Summary]) -> Summary:
    findings = []
    for turn in zip_longest(*(summary.findings for summary in summaries)):
        for finding in turn:
            if finding and finding not in findings:
                findings.append(finding)
    questions = dict.fromkeys(q for summary in summaries for q in summary.open_questions)
    return Summary(tuple(findings), tuple(questions), sum(s.left_out for s in summaries))


def report_cases(rng: Random) -> Iterator[Case]:
    thing = rng.choice(THINGS)
    path = f"{thing}/rules.py"
    values = {f"{thing.upper()}_LIMIT_{n:02}": rng.randrange(11, 99) for n in range(1, 31)}
    repo = Repo(folder_with({path: "".join(f"{k} = {v}\n" for k, v in values.items())}))
    true = [f"- `{k} = {v}` ({path}:{n})" for n, (k, v) in enumerate(values.items(), 1)]
    claim = true[4].partition(" (")[0]
    question = t("lesson_04.open_question", name=thing)
    ranged = [f"{claim} ({path}:{start}-{end})" for start, end in [(3, 5), (4, 6)]]
    unnamed = f"- {t('lesson_04.unnamed')} ({path}:7)"
    sound_lines = [*true, *ranged, unnamed]
    for about, lines, budget in [
        ("sound", true[:2], 200),
        ("chatter", [t("lesson_04.chatter"), *true[2:4]], 200),
        ("no_file", [true[0], f"{claim} ({thing}/settings.py:5)"], 200),
        ("other_line", [f"{claim} ({path}:{rng.randrange(9, 30)})", true[1]], 200),
        ("line_above", [f"{claim} ({path}:4)", f"{claim} ({path}:2-4)", true[1]], 200),
        ("line_below", [f"{claim} ({path}:6)", true[1]], 200),
        ("range", ranged, 200),
        ("no_name", [unnamed, true[0]], 200),
        ("left_out", [true[0], t("agent.left_out", count=rng.randrange(2, 9))], 200),
        ("past_the_end", [true[3], f"{claim} ({path}:{rng.randrange(40, 90)})"], 200),
        ("question", [true[0], t("agent.open_questions"), f"- {question}"], 200),
        ("long", true, rng.randrange(60, 120)),
    ]:
        reply = "\n".join(lines)
        sound = Summary.parse("\n".join(line for line in lines if line in sound_lines)).findings
        judge = partial(_judge_report, replace(Summary.parse(reply), findings=sound), budget)
        yield Case(t(f"lesson_04.accept_report.{about}"), (repo, reply, budget), judge=judge)


def _judge_report(whole: Summary, max_tokens: int, summary: Summary) -> str | None:
    expected, sound = whole.within(max_tokens), whole.findings
    faults = {
        "unsound": not set(summary.findings) <= set(sound),
        "too_long": summary.tokens > max_tokens,
        "too_short": len(summary.findings) < len(expected.findings) - bool(expected.left_out),
        "no_questions": tuple(summary.open_questions) != expected.open_questions,
        "silent": len(summary.findings) + summary.left_out < len(sound) + whole.left_out,
    }
    return _first(faults, "accept_report", tokens=max_tokens)


def merge_cases(rng: Random) -> Iterator[Case]:
    def found(thing: str, line: int, value: int = 0) -> Finding:
        name = f"LIMIT_{line}"
        claim = f"`{name} = {value or rng.randrange(11, 99)}`"
        return Finding(claim, Citation(f"{thing}.py", line, line, name))

    def case(about: str, summaries: list[Summary], expected: Summary) -> Case:
        judge = partial(_judge_merge, expected)
        return Case(t(f"lesson_04.merge_summaries.{about}"), (summaries,), judge=judge)

    one, other = rng.sample(THINGS, 2)
    a, b, c = (found(one, line) for line in (1, 2, 3))
    x, y = found(other, 4), found(other, 5)
    low, high = found(one, 7, rng.randrange(11, 50)), found(other, 7, rng.randrange(50, 99))
    p, q = (t("lesson_04.open_question", name=thing) for thing in (one, other))
    yield case("turns", [Summary((a, b)), Summary((x, y))], Summary((a, x, b, y)))
    yield case("uneven", [Summary((x,)), Summary(), Summary((a, b, c))], Summary((x, a, b, c)))
    yield case("repeat", [Summary((a, b)), Summary((a, y))], Summary((a, b, y)))
    yield case("disagree", [Summary((low,)), Summary((high,))], Summary((low, high)))
    yield case("rest", [Summary((a,), (p,), 2), Summary((), (p, q), 5)], Summary((a,), (p, q), 7))
    yield case("none", [], Summary())


def _judge_merge(expected: Summary, merged: Summary) -> str | None:
    if Summary(tuple(merged.findings), tuple(merged.open_questions), merged.left_out) == expected:
        return None
    return t("lesson_04.merge_summaries.differs", expected=expected, got=merged)


def _first(faults: dict[str, bool], exercise: str, **details: object) -> str | None:
    found = (name for name, present in faults.items() if present)
    return next((t(f"lesson_04.{exercise}.{name}", **details) for name in found), None)


EXERCISES = [
    text_exercise("04", my_brief, judge_brief),
    Exercise("04", accept_report, report_cases, core=False),
    Exercise("04", merge_summaries, merge_cases, core=False),
]
