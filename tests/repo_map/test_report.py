"""The whole map, through `map_repo`."""

import shutil
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ovillo.codebase.repo import Repo
from ovillo.codebase.verify import check
from ovillo.comparison.mapping import map_repo
from ovillo.prose.forms import find_citations
from ovillo.repo_map.parts import divide
from ovillo.repo_map.report import is_in_code
from ovillo.storage import write_atomic
from ovillo.techniques.findings import Citation, Finding
from ovillo.translation import t
from tests.codebase.test_parsing import SOURCES

UNDIVIDED = Path(__file__).parents[1] / "fixtures" / "run_format_1_undivided"


@pytest.fixture
def make(tmp_path):
    def make(files):
        for path, text in files.items():
            write_atomic(tmp_path / "shop" / path, text)
        return Repo(tmp_path / "shop")

    return make


def flat():
    """One folder of 6,600 lines."""
    lengths = {"web": 2_000, **dict.fromkeys("abcdef", 770)}
    return {f"shop/{name}.py": f"{name.upper()} = 1" + "\n" * n for name, n in lengths.items()}


def section(report, package):
    return report.partition(f"## `{package}`")[2].partition("\n## ")[0]


def test_every_language_gives_findings_that_cite_accepts(make, tmp_path, language):
    repo = make({f"in_{path[2:]}/{path}": source for path, (source, _) in SOURCES.items()})
    citations = find_citations(map_repo(tmp_path / "run", repo).report)
    assert {citation.path for citation in citations} == set(repo.files())
    assert [citation for citation in citations if check(repo, citation).status != "ok"] == []


def test_another_language_has_files_only_and_a_broken_file_costs_only_itself(make, tmp_path):
    files = {"pay/payroll.cob": "STOP RUN.", "web/a.ts": "class {{{ (", "web/b.ts": "class B {}"}
    report = map_repo(tmp_path / "run", make(files)).report
    assert "the map has files only: .cob 1. Understood only in part: 1." in report
    assert t("overview.section_files_only", files="`pay/payroll.cob`") in section(report, "pay")
    assert "`B` is a class (web/b.ts:1" in section(report, "web")


def test_each_finding_stands_under_its_source(make, tmp_path):
    repo = make({"a.py": 'LIMIT = 3\nclass Cart:\n    """Holds seats."""\n'})
    report = section(map_repo(tmp_path / "run", repo).report, ".")
    parsed, said = report.split(t("overview.from_model", model="simulated"))
    assert t("overview.from_parser") in parsed
    assert ("LIMIT" in parsed, "Holds seats" in parsed) == (True, False)
    assert ("LIMIT" in said, "Holds seats" in said) == (False, True)


def test_a_name_in_a_docstring_is_not_believed(make):
    repo = make({"a.py": '"""Every\nclass except this one."""\nKEY = env["DB_URL"]\n'})
    claims = [
        Finding(name, Citation("a.py", n, n, name)) for name, n in [("except", 2), ("DB_URL", 3)]
    ]
    assert [is_in_code(repo, claim) for claim in claims] == [False, True]


def test_a_setting_that_every_file_has_is_no_disagreement(make, tmp_path):
    files = {f"p{n}/a.py": f"RESOURCE = {n}\n" for n in range(6)}
    files |= {
        "p0/b.py": "VAT = 21\nDAYS = 1\n",
        "p1/b.py": "VAT = 19\n",
        "tests/t.py": "DAYS = 2\n",
    }
    conclusion = map_repo(tmp_path / "run", make(files)).conclusion
    assert {citation.symbol for citation in find_citations(conclusion)} == {"VAT"}


def test_budgets_follow_importance(make, tmp_path):
    body = "".join(f"export class A{n} {{}}\n" for n in range(40))
    files = {f"{package}/a.ts": body for package in ("core", "side", "tests")}
    files |= {f"web/u{n}.ts": "import { A0, A1, A2 } from '../core/a';" for n in range(9)}
    report = map_repo(tmp_path / "run", make(files)).report
    core, side, tests = (section(report, p).count("\n- ") for p in ("core", "side", "tests"))
    assert (core, tests) == (30, 3)
    assert tests < side < core / 2
    assert report.index("## `core`") < report.index("## `side`") < report.index("## `tests`")


def test_a_large_flat_package_is_divided_and_an_edit_redoes_one_part(make, tmp_path):
    found = map_repo(tmp_path / "run", repo := make(flat()), packages=["shop"])
    assert list(found.summaries) == ["shop/a.py", "shop/f.py", "shop/web.py"]
    assert "`E = 1`" in section(found.report, "shop/a.py…e.py")
    make({"shop/web.py": "WEB = 2" + "\n" * 2_000})
    assert [x.id for x in map_repo(tmp_path / "run", repo).tasks if x.ran] == ["shop/web.py"]


def test_a_released_run_of_a_large_package_goes_on_undivided(make, tmp_path):
    shutil.copytree(UNDIVIDED, tmp_path / "run")
    (task,) = (found := map_repo(tmp_path / "run", make(flat()))).tasks
    assert (task.id, task.files_done, found.complete) == ("shop", 7, True)
    assert found.trace.tool_calls() == 1  # the released run had read the other six


PATHS = st.lists(st.sampled_from(["a", "b", "a.c", "a.h"]), min_size=1, max_size=3).map("_/".join)


@given(st.dictionaries(PATHS, st.integers(1, 120), min_size=1))
def test_every_file_is_in_exactly_one_part(lines):
    files = sorted([*lines, "README.md"])
    parts = divide(".", files, lines, limit=100)
    assert sorted(path for part in parts.values() for path in part) == files
    for paths in parts.values():
        is_one_module = len({path.partition(".")[0] for path in paths if path in lines}) == 1
        assert is_one_module or sum(lines.get(path, 0) for path in paths) <= 100
