"""Choosing among thousands of notes in the time that a hook has.

Reading a citation is slow and checking it is slower, so notes are ranked as plain text, and only
the first few are read and checked.
"""

import math
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field, replace

from ovillo.agent.findings import Finding, findings_in
from ovillo.agent.notes_upkeep import check_note
from ovillo.codebase.paths import Paths
from ovillo.codebase.repo import Repo
from ovillo.codebase.verify import Status
from ovillo.plugin.event import quoted
from ovillo.prose.words import unaccented, words
from ovillo.translation import t

MOST_RANKED, MOST_CHECKED, MOST_WORDS, MOST_WITHHELD = 100, 20, 100, 5
COMMON = 20  # a word that is in more notes than this, and in a third of them, says nothing


@dataclass
class Recalled:
    """`withheld` are the places that were cited by notes which no longer hold."""

    findings: list[Finding] = field(default_factory=list)
    withheld: list[str] = field(default_factory=list)
    left_out: int = 0

    def __str__(self) -> str:
        parts = [quoted("\n".join(f"- {finding}" for finding in self.findings))]
        if self.left_out:
            parts.append(t("plugin.left_out", count=self.left_out))
        if self.withheld:
            files = ", ".join(list(dict.fromkeys(self.withheld))[:MOST_WITHHELD])
            parts += [t("plugin.withheld", count=len(self.withheld)), quoted(files[:400])]
        return "\n".join(filter(None, parts))


def words_shared(text: str, notes: Iterable[str]) -> list[str]:
    """The words of a prompt that some note has too, the longest first."""
    everything = unaccented("\n".join(notes)).lower()
    typed = sorted(words(text[:20_000]), key=lambda word: (-len(word), word))
    return [word for word in typed if len(word) > 2 and words(word) and word in everything][
        :MOST_WORDS
    ]


def bearing_on(wanted: Collection[str], notes: list[str]) -> list[str]:
    """The best first. A rare word counts for more, and a note needs half the best one's score."""
    plain = [unaccented(note).lower() for note in notes]
    weights, rough = {}, dict.fromkeys(range(len(notes)), 0.0)
    for word in wanted:
        holders = [index for index, note in enumerate(plain) if word in note]
        if 0 < len(holders) <= max(COMMON, len(notes) / 3):
            weights[word] = math.log(1 + len(notes) / len(holders))
            for index in holders:
                rough[index] += weights[word]
    likely = sorted(filter(rough.get, rough), key=lambda index: (-rough[index], -index))
    scores = {
        notes[index]: sum(weights.get(word, 0) for word in sorted(words(notes[index])))
        for index in likely[:MOST_RANKED]
    }
    least = max(scores.values(), default=0) / 2
    return sorted((n for n, score in scores.items() if score > least), key=lambda n: -scores[n])


def recall(repo: Repo, notes: list[str], room: int, most: int = MOST_CHECKED) -> Recalled:
    """The first notes that hold and fit in `room` characters, each where its lines are now."""
    recalled, paths, checked = Recalled(), Paths(repo), 0
    for position, note in enumerate(notes):
        if checked >= most or (len(note) > room and recalled.findings):
            recalled.left_out += len(notes) - position
            break
        for finding in findings_in(note):
            now, checked = check_note(repo, finding, paths), checked + 1
            current = replace(finding, citation=replace(now.citation, fingerprint=None))
            if now.status is not Status.OK:
                recalled.withheld.append(finding.citation.path)
            elif (size := len(quoted(f"- {current}\n")) + 1) > room:
                recalled.left_out += 1
            elif current not in recalled.findings:
                recalled.findings.append(current)
                room -= size
    return recalled
