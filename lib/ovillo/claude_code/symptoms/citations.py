"""Citations that do not hold in the repo as it is now."""

from collections.abc import Iterator
from dataclasses import replace

from ovillo.claude_code.entries import place
from ovillo.claude_code.prose import is_narration, prose_of
from ovillo.claude_code.symptoms.claims import only_match
from ovillo.claude_code.symptoms.symptom import Symptom
from ovillo.claude_code.transcript import Transcript, WindowEntry
from ovillo.codebase.paths import Paths
from ovillo.codebase.repo import Repo
from ovillo.codebase.verify import Status, check
from ovillo.prose.forms import claims_in


def bad_citations(transcript: Transcript, repo: Repo) -> Iterator[Symptom]:
    """Only the last word on each name counts, and a file outside the repo is not ours to judge."""
    paths, folder = Paths(repo), transcript.folder
    touched = {entry.path for thread in transcript.threads() for entry in thread.entries()} - {""}
    reports = {subagent.report for subagent in transcript.subagents}
    said = [e for e in transcript.main.entries() if e.role == "reply" or e in reports]
    last_word: dict[tuple[str, str | int], WindowEntry] = {}
    for entry in reversed(said):
        text = prose_of(entry.text).replace(f"{folder}/", "") if folder else prose_of(entry.text)
        wrong = []
        for claim, cited in (found for line in text.split("\n") for found in claims_in(line)):
            path = place(cited.path, "", folder)
            path = only_match(path, touched) or path  # it often gives only the file's name
            if last_word.setdefault((path, cited.symbol or cited.start), entry) is not entry:
                continue
            if is_narration(claim):  # "I removed `old` (a.py:3)": only the lines need be there
                claim, cited = "", replace(cited, symbol=None)
            checked = check(repo, replace(cited, path=path), claim, paths)
            is_ambiguous = checked.status is Status.MISSING_FILE and len(paths.fitting(path)) > 1
            if checked.status not in (Status.OK, Status.OUTSIDE_REPO) and not is_ambiguous:
                wrong.append(f"{checked.citation}: {checked.why}")
        if wrong:
            yield Symptom("bad_citation", entry.step, entry.line, {"count": len(wrong)}, wrong)
