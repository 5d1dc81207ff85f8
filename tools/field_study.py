"""The field study in docs/measurements.md: `python tools/field_study.py FOLDER...`.

It diagnoses every session under each folder, and prints figures only. Each session's replies, peak
and compactions are first checked against a count that shares no code with the kit's reader.
"""

import argparse
import json
import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from ovillo.claude_code.diagnosis import Diagnosis, diagnose
from ovillo.claude_code.symptoms.symptom import LESSON_OF
from ovillo.prose.forms import find_citations

HEDGE = re.compile(r"(?i)\b(typically|usually|generally|commonly|in most|standard pattern)\b")
LONG = 50  # steps


def plain_count(file: Path) -> tuple[int, int, int]:
    """Replies, peak and compactions, with no regard for how the records are linked."""
    sizes: dict[str, int] = {}
    compactions = 0
    for line in filter(bytes.strip, file.read_bytes().splitlines()):
        record = json.loads(line)
        if record.get("isSidechain"):
            continue
        compactions += bool(record.get("isCompactSummary"))
        if record["type"] == "assistant" and record["message"]["model"] != "<synthetic>":
            usage = record["message"]["usage"]
            sizes[record["message"]["id"]] = sum(
                tokens for name, tokens in usage.items() if name.endswith("input_tokens")
            )
    return len(sizes), max(sizes.values(), default=0), compactions


def sessions_under(folder: Path) -> Iterator[Diagnosis]:
    """Those in which the model replied."""
    for file in sorted(folder.rglob("*.jsonl")):
        if not file.name.startswith("agent-") and (counted := plain_count(file))[0]:
            found = diagnose(file)
            if (len(found.sizes), max(found.sizes), len(found.compactions)) != counted:
                raise SystemExit(f"{file}: the plain count is {counted}.")
            yield found


def spread(values: list[int]) -> str:
    return f"median {median(values):,.0f}, {min(values):,} to {max(values):,}" if values else "none"


def figures(sessions: list[Diagnosis]) -> Iterator[str]:
    yield f"sessions: {len(sessions)}, all agreeing with the plain count"
    yield f"models: {dict(Counter(each.transcript.model for each in sessions))}"
    yield f"versions: {sorted({each.transcript.version for each in sessions})}"
    yield f"steps: {sum(len(each.sizes) for each in sessions):,}"
    yield f"peak: {spread([max(each.sizes) for each in sessions])}"
    entries = [entry for each in sessions for entry in each.transcript.main.entries()]
    sent: Counter[str] = Counter()
    for entry in entries:
        sent[entry.kind] += entry.cost
    yield "sent: " + ", ".join(f"{k} {n / sent.total():.0%}" for k, n in sent.most_common())
    long = [each for each in sessions if len(each.sizes) >= LONG]
    for name, group in (("all", sessions), (f"{LONG} steps or more", long)):
        yield f"healthy, {name}: {sum(not each.symptoms for each in group)} of {len(group)}"
    symptoms = [symptom for each in sessions for symptom in each.symptoms]
    for kind in LESSON_OF:
        own = [symptom for symptom in symptoms if symptom.kind == kind]
        having = sum(any(s.kind == kind for s in each.symptoms) for each in sessions)
        share = sum(symptom.cost for symptom in own) / sent.total()
        variants = dict(Counter(symptom.variant for symptom in own if symptom.variant))
        yield f"{kind}: {len(own)} in {having} sessions, {share:.1%} of tokens {variants or ''}"
    compactions = [compaction for each in sessions for compaction in each.compactions]
    summaries = [each.boundary.summary.text for each in compactions if each.boundary.summary]
    yield (
        f"compactions: {len(compactions)}, files read {sum(c.files_read for c in compactions)}, "
        f"named {sum(len(c.named) for c in compactions)}, "
        f"read again {sum(len(c.fetched_again) for c in compactions)}, "
        f"of them named {sum(len({*c.fetched_again} & {*c.named}) for c in compactions)}, "
        f"summaries with a citation {sum(bool(find_citations(text)) for text in summaries)}"
    )
    subagents = [s for each in sessions for s in each.transcript.subagents if s.report]
    yield f"subagents: {len(subagents)}, peak {spread([s.peak_tokens for s in subagents])}"
    yield f"reports: {spread([each.report_tokens for each in subagents])}"
    replies = [entry.text for entry in entries if entry.role == "reply"]
    citing = sum(bool(find_citations(text)) for text in replies)
    hedging = sum(bool(HEDGE.search(text)) for text in replies)
    yield f"text blocks: {len(replies):,}, with a citation {citing}, with a hedge {hedging}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", type=Path, nargs="+", metavar="FOLDER")
    groups = {str(folder): list(sessions_under(folder)) for folder in parser.parse_args().folders}
    if not all(groups.values()):
        parser.error("a folder holds no session")
    groups["all"] = [session for group in groups.values() for session in group]
    for name, sessions in groups.items():
        print(name, *figures(sessions), sep="\n  ")


if __name__ == "__main__":
    main()
