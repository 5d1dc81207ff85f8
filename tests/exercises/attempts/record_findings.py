from dataclasses import replace

from ovillo.techniques.findings import fingerprint


def _cited(repo, cite):
    text = repo.texts().get(cite.path, "")
    return [line for n, line in enumerate(text.split("\n"), 1) if cite.start <= n <= cite.end]


def _true(repo, findings):
    named = (f for f in findings if f.citation.symbol)
    return [f for f in named if f.citation.symbol in " ".join(_cited(repo, f.citation))]


def _stamped(finding, lines):
    return replace(finding, citation=replace(finding.citation, fingerprint=fingerprint(lines)))


def right(repo, findings):
    return [_stamped(f, _cited(repo, f.citation)) for f in _true(repo, findings)]


def wrong_constant(repo, findings):
    return []


def wrong_no_fingerprint(repo, findings):
    return _true(repo, findings)


def wrong_unchecked(repo, findings):
    return [_stamped(f, _cited(repo, f.citation)) for f in findings]


def wrong_first_line_only(repo, findings):
    return [_stamped(f, _cited(repo, f.citation)[:1]) for f in _true(repo, findings)]
