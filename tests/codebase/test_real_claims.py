"""Seeded true and false claims about Python's own library, in every citation form."""

import sysconfig
from collections import Counter
from pathlib import Path

from benchmark.claims import facts_of, flagged
from ovillo.codebase.repo import Repo, ScratchRepo


def test_true_claims_pass_and_false_ones_are_flagged():
    library = Repo(sysconfig.get_path("stdlib"))
    files = {**library.texts("http"), **library.texts("json"), **library.texts("logging")}
    repo = ScratchRepo(Path("library"), files.items())
    made, caught = Counter(), Counter()
    for kind, _, flag in flagged(repo, facts_of(repo), 900):
        made[kind] += 1
        caught[kind] += flag
    assert len(made) == 6
    for kind, count in made.items():
        share = caught[kind] / count
        assert share < 0.01 if kind.startswith("true") else share >= 0.95, (kind, share)
