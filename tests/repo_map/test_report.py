"""The whole map, through `map_repo`."""

import re
import shutil
from pathlib import Path

import pytest
from bs4 import BeautifulSoup
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from ovillo.agent.trace import UsedTool
from ovillo.codebase.repo import Repo
from ovillo.codebase.verify import check
from ovillo.comparison.mapping import map_repo
from ovillo.prose.forms import find_citations
from ovillo.repo_map.parts import divide, nodes_of, title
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
    assert "the map has files only: .cob 1. Files understood only in part: 1." in report
    assert t("overview.section_files_only", files="`pay/payroll.cob`") in section(report, "pay")
    assert "`B` is a class (web/b.ts:1" in section(report, "web")


def test_each_finding_stands_under_its_source(make, tmp_path):
    repo = make({"a.py": 'LIMIT = 3\nclass Cart:\n    """Holds seats."""\n'})
    report = section(map_repo(tmp_path / "run", repo).report, "(top folder)")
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


def test_only_data_that_is_one_setting_is_a_disagreement(make, tmp_path):
    files = {f"p{n}/a.py": f"RESOURCE = {n % 2}\n" for n in range(6)}
    files |= {
        "p0/b.py": 'VAT = 21\nDAYS = 1\nN = TypeVar("N")\nID = "a"\nFEE = Decimal("0.5")\n',
        "p1/b.py": 'VAT = 19\nN = TypeVar("N", bound=A)\nID = "b"\nFEE = Decimal("0.6")\n',
        "p2/b.py": 'ID = "c"\n',
        "tests/t.py": "DAYS = 2\n",
    }
    conclusion = map_repo(tmp_path / "run", make(files)).conclusion
    assert {citation.symbol for citation in find_citations(conclusion)} == {"VAT", "FEE"}


def test_overloads_are_listed_once(make, tmp_path):
    overloads = "".join(f"@overload\ndef price(x: {kind}): ...\n" for kind in ("int", "str"))
    report = map_repo(
        tmp_path / "run", make({"a/a.py": f"{overloads}def price(x):\n  pass"})
    ).report
    assert section(report, "a").count("`price`") == 1


def test_a_docstring_reads_as_written_and_none_of_it_comes_alive(make, tmp_path):
    says = "If a < b, a List<int> or <img src=x> ![one](x.png)"
    report = map_repo(tmp_path / "run", make({"a.py": f'class A:\n    """{says}"""\n'})).report
    page = BeautifulSoup(MarkdownIt().render(report), "html.parser")
    assert "If a < b" in report and "&#" not in report
    assert "a List<int> or <img src=x> ![one]" in page.text and not page.select("img, int")


def many(count):
    body = "".join(f"export class A{n} {{}}\n" for n in range(5))
    return {f"p{n}/a.ts": body for n in range(count)}


@pytest.mark.parametrize("count", [20, 130])
def test_a_long_map_is_a_short_file_with_a_page_for_each_package(make, tmp_path, count):
    found = map_repo(run := tmp_path / "run", make(many(count)))
    front = (run / "report.md").read_text("utf-8")
    links = re.findall(r"\]\((.*?)\)", front)
    pages = {f"map-pages/{page.name}": page.read_text("utf-8") for page in run.glob("map-pages/*")}
    assert front.count("\n") <= 150
    assert len(pages) == count and all(page in found.report for page in pages.values())
    assert pages[links[0]].startswith("## `p0`")
    left = len(pages.keys() - links)
    assert bool(left) == (count == 130) == (f"also in `map-pages/`: {left}." in front)


def test_a_long_comparison_gets_a_page_too(make, tmp_path):
    files = {f"p{n}/a.py": "".join(f"FEE_{k} = {n}\n" for k in range(20)) for n in (1, 2)}
    map_repo(run := tmp_path / "run", make(files | many(20)))
    assert "[Across packages](map-pages/across.md)" in (run / "report.md").read_text("utf-8")
    assert "`FEE_7 = 2`" in (run / "map-pages/across.md").read_text("utf-8")


def test_the_page_of_a_package_that_is_gone_goes_too(make, tmp_path):
    map_repo(run := tmp_path / "run", repo := make(many(20)))
    write_atomic(run / "map-pages/mine.md", "Mine")
    shutil.rmtree(repo.root / "p7")
    map_repo(run, repo)
    assert (len([*run.glob("map-pages/*")]), [*run.glob("map-pages/p7-*")]) == (20, [])


def test_a_part_is_not_named_after_a_file_that_only_stands_for_its_folder():
    assert title("a/__init__.py", ["a/__init__.py", "a/b.py", "a/c.py", "a/d.md"]) == "a/b.py…c.py"
    assert title("a/__init__.py", ["a/__init__.py"]) == "a"


def test_a_run_of_files_is_drawn_as_the_folder_that_holds_them_all():
    lines = dict.fromkeys(["src/bin/a.rs", "src/b.rs", "web/c.rs", "api/d.rs"], 1)
    home = dict.fromkeys(["src/bin/a.rs", "src/b.rs"], "src/bin/a.rs")
    assert nodes_of(home, lines) == dict.fromkeys(home, "src")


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
    read = {use.arguments["path"] for use in found.trace.of(UsedTool)}
    assert read - {""} == {"shop/web.py"}  # the released run had read the other six


PATHS = st.lists(st.sampled_from(["a", "b", "a.c", "a.h"]), min_size=1, max_size=3).map("_/".join)


@given(st.dictionaries(PATHS, st.integers(1, 120), min_size=1))
def test_every_file_is_in_exactly_one_part(lines):
    files = sorted([*lines, "README.md"])
    parts = divide(".", files, lines, limit=100)
    assert sorted(path for part in parts.values() for path in part) == files
    for paths in parts.values():
        is_one_module = len({path.partition(".")[0] for path in paths if path in lines}) == 1
        assert is_one_module or sum(lines.get(path, 0) for path in paths) <= 100
