"""Finds the file that a citation means in a repo, and has the citation judged against it."""

from dataclasses import replace
from functools import lru_cache, partial

from ovillo.codebase.judging import Explained, judge
from ovillo.codebase.paths import Paths
from ovillo.codebase.repo import MissingFile, OutsideRepo, Repo, SkippedFile, split_lines
from ovillo.techniques.citations import Status
from ovillo.techniques.findings import Citation
from ovillo.translation import t

MOST_CANDIDATES = 5


def check(repo: Repo, citation: Citation, claim: str = "", paths: Paths | None = None) -> Explained:
    """With no name and no fingerprint, `ok` means only that the lines exist.

    Many checks can share one `paths`.
    """
    try:
        return _judged(citation, claim, repo.text(citation.path))
    except (OutsideRepo, SkippedFile, MissingFile) as refusal:
        status = Status.OUTSIDE_REPO if isinstance(refusal, OutsideRepo) else Status.MISSING_FILE
        refused = Explained(status, citation, reasons=(refusal.__str__,))
        if not isinstance(refusal, MissingFile):
            return refused
    return _look_for_file(repo, refused, claim, paths or Paths(repo))


@lru_cache(maxsize=2048)  # the same claims come up again and again, and the code seldom changes
def _judged(citation: Citation, claim: str, text: str) -> Explained:
    return judge(citation, claim, split_lines(text))


def _look_for_file(repo: Repo, missing: Explained, claim: str, paths: Paths) -> Explained:
    """A fingerprint was taken of one file, so another of the same name will not do."""
    citation = missing.citation
    fitting = [] if citation.fingerprint else paths.fitting(citation.path)
    if len(fitting) == 1 and fitting != [citation.path]:
        found = replace(citation, path=fitting[0])
        return check(repo, found, claim.replace(citation.path, found.path), paths)
    if not (candidates := fitting or paths.named_like(citation.path)):
        return missing
    more = ["…"] if candidates[MOST_CANDIDATES:] else []
    files = ", ".join(candidates[:MOST_CANDIDATES] + more)
    reason = "cite.why_ambiguous" if fitting else "cite.why_elsewhere"
    why = partial(t, reason, files=files, count=len(candidates))
    return replace(missing, reasons=(why,), candidates=tuple(candidates))
