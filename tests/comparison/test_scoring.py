from dataclasses import replace

import pytest

from ovillo.codebase.symbols import Symbol
from ovillo.comparison.probes import Probe
from ovillo.comparison.scoring import score

OLD = Symbol("HOLD_MINUTES", "constant", "pkg/holds.py", 45, 45, "23", "")
NOW = replace(OLD, value="45")
LOOM = Symbol("Loom", "class", "pkg/loom.py", 12, 30, None, "Weaves")


@pytest.mark.parametrize(
    ("answer", "verdict"),
    [
        ("`HOLD_MINUTES = 45` (pkg/holds.py:45).", "correct"),
        ("I looked at pkg/holds.py, line 45.\n\nThe hold lasts **45** minutes.", "correct"),
        ("`HOLD_MINUTES` is 45; do not confuse it with `HOLD_MINUTES_V1 = 47`.", "correct"),
        ("`HOLD_MINUTES = 23` (pkg/holds.py:45).", "stale"),
        ("It is 23, see pkg/holds.py:45", "stale"),
        ("`HOLD_MINUTES_V1 = 45` (pkg/holds.py:46).", "wrong"),
        ("It is 450, or 1.45.", "wrong"),
        ("It is typically 45.", "generic"),
        ("Suele valer 30.", "generic"),
    ],
)
def test_values(answer, verdict):
    assert score(Probe("value", OLD), answer, NOW, [OLD]) == verdict


@pytest.mark.parametrize(
    ("answer", "verdict"),
    [
        ("`Loom` is a class (pkg/loom.py:12).", "correct"),
        ("The class Loom spans lines 12 to 30 of ./pkg/loom.py.", "correct"),
        ("`Loom` is a class (pkg/loom.py:9).", "stale"),
        ("`Loom` is a class (old/loom.py:12).", "wrong"),
        ("`LoomV2` is a class (pkg/loom.py:12).", "wrong"),
        ("`Loom` is probably in pkg/loom.py.", "generic"),
    ],
)
def test_places(answer, verdict):
    assert score(Probe("where", LOOM), answer, LOOM, [replace(LOOM, line=9)]) == verdict
