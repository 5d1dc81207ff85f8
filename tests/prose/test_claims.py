import pytest

from ovillo.prose.forms import claims_in, find_citations


@pytest.mark.parametrize(
    ("line", "symbols"),
    [
        ("`a.py:8` defines `f`, and `a.py:13` defines `G`", "f G"),
        ("`f` is at a.py:8, and `G` is at a.py:13", "f G"),
        ("`f` is at a.py:8, and a.py:13 defines `G`", "f G"),
        ("a.py:8 defines `f`; `G` is at a.py:13", "f G"),
        ("`a.py:8` define `f` y `a.py:13` define `G`", "f G"),
        ("`f` (a.py:8) calls `g` (b.py:2) twice", "f g"),
        ("`f` and `g` (a.py:8, b.py:2)", "f g"),
        ("`f` / `g` (`a.py:8, 20`)", "f g"),
        ("`f` is called at a.py:8 and b.py:2", "f f"),
        ("a.py:8 and b.py:2 call `f`", "f f"),
        ("`f` is defined at a.py:8 and used in b.py:2", "f f"),
        ("`f` is at a.py:8, and the retry is at b.py:2", "f None"),
        ("`f` rounds it. See a.py:8.", "f"),
        ("`f` rounds it. Vide a.py:8.", "f"),
        ("So `f` rounds it. `make lint` (a.py:8)", "None"),
        ("`f` rounds it. The retry is at a.py:8.", "None"),
        ("- `f` is a function: Round it. Keep MAX_FEE; see g() (a.py:8)", "f"),
        ("The handler (a.py:8) calls `f`", "None"),
        ("**Rounding** (a.py:8): `f` does it", "f"),
        ("| `f` | rounds with `g` | a.py:8 |", "f"),
        ("| `T` | `f` (a.py:8) | `g` (b.py:2) |", "f g"),
        ("[`f`](a.py#L8) and [`g`](b.py#L2)", "f g"),
        ("In `a.py`, `f` is on line 8 and `g` on line 20", "f g"),
        ("a.py:8 has no `f` or `g`", "None"),
        ("`f` no llama a `g` (a.py:8)", "f"),
        ("MAX_SEATS is at a.py:8, and retry() at b.py:2", "MAX_SEATS retry"),
        ("PostgreSQL is set up in MY_DB.sql:8", "None"),
        ("`Cart#empty?` (a.rb:8), `$cart->add()` (b.php:2)", "empty add"),
        ("`func (e *Engine) Run(addr string)` (a.go:8)", "Run"),
    ],
)
def test_each_citation_gets_its_own_name(line, symbols):
    assert [str(citation.symbol) for citation in find_citations(line)] == symbols.split()


@pytest.mark.parametrize(
    ("line", "claims"),
    [
        ("`A = 1` (a.py:1), `B = 2` (a.py:2).", ["`A = 1`", "`B = 2`"]),
        ("`A` (a.py:1) is 1, says Legal", ["`A` (a.py) is 1, says Legal"]),
        ("a.py:8 defines `f`, and b.py:2 defines `G`", ["a.py defines `f`", "b.py defines `G`"]),
        ("[`f`](a.py#L8) rounds it", ["`f` a.py rounds it"]),
        (
            "It is slow. `f` is why (a.py:8). Ask Billing.",
            ["It is slow. `f` is why (a.py). Ask Billing."],
        ),
    ],
)
def test_each_citation_gets_its_own_words(line, claims):
    assert [claim for claim, _ in claims_in(line)] == claims
