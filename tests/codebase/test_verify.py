from dataclasses import replace

import pytest

from ovillo.codebase import disk, parsing
from ovillo.codebase.proofreading import check_text
from ovillo.codebase.verify import check
from ovillo.techniques.citations import Status
from ovillo.techniques.findings import Citation, fingerprint


def as_read(repo, start, end, symbol=None):
    lines = repo.lines("rates.py")[start - 1 : end]
    return Citation("rates.py", start, end, symbol, fingerprint(lines))


@pytest.mark.parametrize(
    ("citation", "status"),
    [
        (Citation("rates.py", 1, 5), "ok"),
        (Citation("rates.py", 5, 5, "HOLD_MINUTES"), "ok"),
        (Citation("rates.py", 1, 1, "hold_expiry"), "moved"),
        (Citation("rates.py", 1, 1, "HOLD"), "mismatch"),
        (Citation("rates.py", 1, 1, None, "00000000"), "stale"),
        (Citation("rates.py", 0, 1), "out_of_range"),
        (Citation("rates.py", 5, 6, None, "00000000"), "out_of_range"),
        (Citation("rates.py", 5, 4), "out_of_range"),
        (Citation("queue.py", 3, 3), "missing_file"),
        (Citation("facturación vieja", 1, 1), "missing_file"),
        (Citation(".env", 1, 1, "TOKEN"), "missing_file"),
        (Citation("../answer.md", 1, 1), "outside_repo"),
    ],
    ids=str,
)
def test_each_status_is_given_and_explained(untidy, make_repo, citation, status, language):
    make_repo({".env": "TOKEN=1"})
    assert check(untidy, citation).status == status
    assert (check(untidy, citation).moved_to is not None) == (status == "moved")
    assert "None" not in check(untidy, citation).why


def test_a_constant_edited_in_place_is_stale(untidy):
    repo, citation = untidy.scratch(), as_read(untidy, 1, 1, "HOLD_MINUTES")
    assert check(repo, citation).status is Status.OK
    repo.write("rates.py", repo.text("rates.py").replace("23", "45"))
    assert check(repo, citation).status is Status.STALE


def test_lines_pushed_down_are_followed(untidy):
    repo, citation = untidy.scratch(), as_read(untidy, 4, 5, "hold_expiry")
    repo.write("rates.py", "import os\n\n" + repo.text("rates.py"))
    assert check(repo, citation).status is Status.MOVED
    assert check(repo, citation).moved_to == replace(citation, start=6, end=7)
    assert "rates.py:6-7" in check(repo, citation).why


def test_a_symbol_is_followed_to_its_definition(untidy):
    moved = check(untidy, Citation("rates.py", 4, 4, "HOLD_MINUTES")).moved_to
    assert moved == Citation("rates.py", 1, 1, "HOLD_MINUTES")


def test_a_good_fingerprint_does_not_excuse_a_wrong_name(untidy):
    assert check(untidy, as_read(untidy, 1, 1, "HoldRepository")).status is Status.MISMATCH


def test_stored_fingerprints_keep_their_meaning():
    assert fingerprint(["abc"]) == fingerprint(["abc \r"]) == "ba7816bf"  # SHA-256 of "abc"
    assert len({fingerprint(lines) for lines in (["ab"], ["a", "b"], [" ab"])}) == 3


def test_lines_pulled_up_past_the_old_end_are_followed(untidy):
    repo, citation = untidy.scratch(), as_read(untidy, 4, 5, "hold_expiry")
    repo.write("rates.py", "\n".join(repo.lines("rates.py")[3:]))
    assert check(repo, citation).moved_to == replace(citation, start=1, end=2)


SHOP = {
    "src/shop/rates.py": """\
import os
HOLD_MINUTES = 23  # was 45
TIMEOUT = int(os.environ["TIMEOUT"]) * 2
@cache
def expiry(start, grace=5):
    start = round(start)
    return start + HOLD_MINUTES
class Cart:
    def total(self):
        return 1
class Invoice:
    def total(self):
        return 2
""",
    "src/shop/engine.go": """\
package shop
const Port int = 80
func (e *Engine) Run() {
\tgo on()
}
""",
    "src/shop/limits.h": "#define MAX_SEATS 0x10\n",
    "lib/fare.ex": """\
defmodule Fare do
  def price(x) do
    x * 2
  end
  def tax, do: 1
end
""",
    "fare.rs": """\
/// A rule.
#[derive(Clone)]
struct FareRule;
impl FareRule {
  fn price_of() {
    1
  }
}
""",
    "retry.ts": """\
const MASK = '***';
const retryLimit = 2;
const options = {limit: retryLimit};
function wait() {}
const waitOptions = MASK;
""",
    "jobs.yml": "build:\n  name: a\n\n  run: b\n",
    "deploy.yml": 'web:\n  replicas: 3\n  image: "shop"\ndb:\n  replicas: 1\n',
    "src/shop/models.py": "A = 1\n",
    "src/till/models.py": "B = 1\n",
    "build/rates.py": "COPY = 1\n",
    ".gitignore": "build/\n",
}


@pytest.fixture
def judge(make_repo):
    repo = make_repo(SHOP)
    return lambda text: [checked for _, checked in check_text(repo, text)]


@pytest.mark.parametrize(
    ("claim", "statuses"),
    [
        ("`expiry` adds the hold (rates.py:7)", "ok"),
        ("`expiry` is cached (rates.py:4)", "ok"),
        ("`expiry` adds the hold (rates.py:8)", "moved"),
        ("`Cart` gives 1 (rates.py:10)", "ok"),
        ("`Cart.total` gives 1 (rates.py:10)", "ok"),
        ("`Cart.total` gives 1 (rates.py:13)", "moved"),
        ("`Cart.total` (rates.py:12)", "moved"),
        ("`(*Engine).Run` starts it (engine.go:4)", "ok"),
        ("`Engine` starts it (engine.go:4)", "ok"),
        ("`price` doubles it (fare.ex:3)", "ok"),
        ("`price` doubles it (fare.ex:5)", "moved"),
        ("`build` runs it (jobs.yml:3)", "ok"),
        ("`web` has three (deploy.yml:2)", "ok"),
        ("`web` has three (deploy.yml:5)", "moved"),
        ("`HOLD_MINUTES` is used at rates.py:7", "ok"),
        ("`HOLD_MINUTES` is defined at rates.py:7", "moved"),
        ("price_of is at fare.rs:1, and FareRule at fare.rs:2", "moved ok"),
        ("`price_of` returns it (fare.rs:6)", "ok"),
        ("`FareRule` can be copied (fare.rs:1)", "ok"),
        ("`FareRule` gives a price (fare.rs:6)", "ok"),
        ("PostgreSQL is at rates.py:2", "ok"),
        ("HOLD_SECONDS is at rates.py:2", "mismatch"),
        ("The `rates` module rounds it (rates.py:6)", "ok"),
        ("`expiry` calls `ghost` (rates.py:6)", "mismatch"),
        ("`ghost` (rates.py:6) calls `round`", "mismatch"),
        ("The total comes from the `Ghost` class (rates.py:6)", "mismatch"),
        ("It asks `ghost` for the time (rates.py:6)", "mismatch"),
        ("The start is rounded, so that every `Cart` ends on a minute (rates.py:6)", "ok"),
        ("It was rounded in `cbc1a35` (rates.py:6)", "ok"),
        ("`expiry` needs no `Cart` (rates.py:6)", "ok"),
        ("`expiry` gives `Cart` the time that it needs (rates.py:6)", "ok"),
        ("`rates.py:5` defines `expiry`, and `rates.py:8` defines `Cart`", "ok ok"),
        ("`rates.py:8` defines `expiry`, and `rates.py:5` defines `Cart`", "moved moved"),
        ("`expiry` and `Cart` (rates.py:5, 8)", "ok ok"),
        ("`limit` (retry.ts:2)", "ok"),
        ("`limit` (retry.ts:1)", "moved"),
        ("`wait` (retry.ts:5)", "moved"),
        ("`timeLimit` (retry.ts:2)", "mismatch"),
        ("It is replaced with `'***'` (retry.ts:5)", "ok"),
        ("It is replaced with `'###'` (retry.ts:1)", "stale"),
        ("Our trusty `expiry` rounds the start of every hold that it gets (rates.py:9)", "moved"),
        ("rates.py:9 has the body of `expiry`", "moved"),
        ("- `Cart` sums it up\n  (rates.py:2)", "moved"),
    ],
)
def test_a_name_must_be_on_the_lines_or_around_them(judge, claim, statuses):
    assert [checked.status for checked in judge(claim)] == statuses.split()


@pytest.mark.parametrize(
    ("claim", "real"),
    [
        ("`HOLD_MINUTES = 45` (rates.py:2)", "23"),
        ("`HOLD_MINUTES = 45` (rates.py:7)", "23"),
        ("`HOLD_MINUTES` (rates.py:2) is 45 minutes", "23"),
        ("`HOLD_MINUTES`\u00a0vale\u00a045\u00a0(rates.py:2)", "23"),
        ("`HOLD_MINUTES\u00a0=\u00a045` (rates.py:2)", "23"),
        ("`HOLD_MINUTES` is 45 (\x1b[32mrates.py:2\x1b[0m)", "23"),
        ("`image` es «till» (deploy.yml:3)", '"shop"'),
        ("HOLD_MINUTES vale 45 (rates.py:2)", "23"),
        ("`HOLD_MINUTES = 23` and `grace=6` (rates.py:2-5)", "5"),
        ("`Port = 8080` (engine.go:2)", "80"),
        ("`MAX_SEATS` is 10 (limits.h:1)", "0x10"),
        ("`replicas: 1` (deploy.yml:2)", "3"),
        ("`HOLD_MINUTES = 23` (rates.py:7)", None),
        ("Change `HOLD_MINUTES = 23` to `HOLD_MINUTES = 45` (rates.py:2)", None),
        ("`MAX_SEATS` is 16 (limits.h:1)", None),
        ("`replicas: 3` (deploy.yml:2)", None),
    ],
)
def test_a_wrong_value_is_answered_with_the_real_one(judge, claim, real, language):
    (checked,) = judge(claim)
    assert (checked.status, checked.value) == ("stale" if real else "ok", real)
    assert not real or f"= {real}," in checked.why


def test_a_computed_value_is_said_to_be_unchecked(judge):
    (checked,) = judge("`TIMEOUT = 60` (rates.py:3)")
    assert (checked.status, "not checked" in checked.why) == ("ok", True)


def test_a_wrong_value_on_unchanged_lines_is_not_stale(judge):
    mark = fingerprint(["HOLD_MINUTES = 23  # was 45"])
    assert judge(f"`HOLD_MINUTES = 45` (src/shop/rates.py:2@{mark})")[0].status == "mismatch"


@pytest.mark.parametrize(
    "path",
    [
        "rates.py",
        "shop/rates.py",
        "src/.../rates.py",
        "@src/shop/rates.py",
        "repo/src/shop/rates.py",
    ],
)
def test_part_of_a_path_is_enough_when_one_file_fits(judge, path):
    (checked,) = judge(f"{path}:2")
    assert (checked.status, checked.citation.path) == ("ok", "src/shop/rates.py")


@pytest.mark.parametrize(
    ("path", "candidates"),
    [
        ("models.py", ("src/shop/models.py", "src/till/models.py")),
        ("src/till/rates.py", ("src/shop/rates.py",)),
        ("hop/rates.py", ("src/shop/rates.py",)),
        ("Rates.py", ("src/shop/rates.py",)),
        ("queue.py", ()),
    ],
)
def test_otherwise_the_candidates_are_listed(judge, path, candidates, language):
    (checked,) = judge(f"{path}:1")
    assert (checked.status, checked.candidates) == ("missing_file", candidates)
    assert all(candidate in checked.why for candidate in candidates)


def test_a_link_may_start_from_the_folder_of_its_text(make_repo):
    repo, link = make_repo(SHOP), "[it](../src/shop/rates.py#L2)"
    statuses = [next(check_text(repo, link, repo.root / f))[1].status for f in ("docs", "")]
    assert statuses == ["ok", "outside_repo"]


def test_only_the_cited_files_are_read_and_parsed(judge, monkeypatch):
    read, parsed = set(), set()
    real_read, real_parse = disk.Disk._read, parsing.definitions
    monkeypatch.setattr(disk.Disk, "_read", lambda s, p, *a: read.add(p) or real_read(s, p, *a))
    monkeypatch.setattr(
        parsing, "definitions", lambda p, text: parsed.add(p) or real_parse(p, text)
    )
    checks = judge("`expiry` (rates.py:7)\n`Port` (engine.go:2)\nmodels.py:1")
    assert [checked.status for checked in checks] == ["ok", "ok", "missing_file"]
    assert read == {".gitignore", "src/shop/rates.py", "src/shop/engine.go"}
    assert parsed == {"src/shop/rates.py"}
