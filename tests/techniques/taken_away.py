"""Uses each technique from a copy of the folder called `thread`. test_taken_away.py runs it."""

import importlib.util
import json
from dataclasses import asdict
from pathlib import Path

from thread import citations, compaction, files, notes, phases, recovery, search, subagents
from thread.findings import Summary
from thread.reading import Folder

assert not importlib.util.find_spec("ovillo")

for name, text in {
    "shop/fares/rules.py": "HOLD = 23\n\n\ndef expiry(start):\n    return start + HOLD\n",
    "shop/refunds/rules.py": "HOLD = 45\n",
    "shop/.env": "HOLD=1\n",
    "outside.py": "HOLD = 0\n",
}.items():
    files.write_atomic(Path(name), text)
code = Folder(Path("shop"))


def holds(finding):
    return citations.check(finding, code.lines).status == "ok"


def survey(package):
    """Stands in for a model, and makes one thing up."""
    said = [f"- `{hit.text}` ({hit.path}:{hit.line})" for hit in code.search("HOLD =", package)]
    report = Summary.parse("\n".join([*said, f"- `FEE = 3` ({package}/rules.py:1)"]))
    return subagents.accept(report, holds, 200)


hits = search.cap_hits(code.search("HOLD"), 1)
assert hits == "fares/rules.py:1:HOLD = 23\n" + search.MORE_HITS.format(count=2)
assert code.lines("../outside.py") is code.lines(".env") is None
log = search.keep_the_end("\n".join(map(str, range(100))), 4, "out.log").split("\n")
assert (log[0], log[2:]) == ("0", ["97", "98", "99"]) and "96 lines" in log[1]

reports = Summary.merge(subagents.fan_out(survey, ["fares", "refunds"]))
assert [finding.claim for finding in reports.findings] == ["`HOLD = 23`", "`HOLD = 45`"]
assert "the task hotels failed" in subagents.integration(reports, ["hotels"])

summary = phases.summarise_phase(reports.findings, "45", 12)
[task] = phases.hand_over(summary, [subagents.Task("next", "Who reads it?")])
assert "HOLD = 45" in task.question and "HOLD = 23" not in task.question

said = Summary.parse("A hold ends by adding minutes (fares/rules.py:5)")
new = Summary(tuple(citations.stamped(finding, code.lines) for finding in said.findings))
notes.write_down(Path("NOTES.md"), new, code.lines)
assert "return start + HOLD" in notes.consult(Path("NOTES.md"), "When does a hold end?", code.lines)

files.write_atomic(Path("shop/fares/rules.py"), "HOLD = 30\n")
assert notes.consult(Path("NOTES.md"), "When does a hold end?", code.lines) == notes.STALE
checks = [citations.check(finding, code.lines) for finding in reports.findings]
assert "fares/rules.py:1:HOLD = 30" in citations.objection(checks, code.lines)

past = [compaction.from_user("a long story\n" * 99)]
short = compaction.summarise(past, compaction.order(50, "holds"), lambda message: "Short.", 100)
assert "Short." in compaction.transcript(compaction.compacted(short, []))

tasks = {"fares": "one", "refunds": "two"}
with files.locked(Path("run/lock"), wait=False):
    recovery.Manifest(Path("run"), tasks).finish("fares", asdict(reports))
again = recovery.Manifest(Path("run"), tasks)
assert recovery.pending(list(tasks), again.statuses()) == ["refunds"]
assert Summary.from_dict(again.work("fares")) == reports
print(json.dumps("all seven"))
