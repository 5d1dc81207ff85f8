"""A learner's own repo: what they take away, and what is never touched."""

import asyncio
import os
import re
import shutil
import subprocess
import sys
from base64 import b64decode
from contextlib import closing
from pathlib import Path

import pytest
import yaml
from bs4 import BeautifulSoup

from benchmark.real_projects import errors_in, run_notebook
from ovillo import lab
from ovillo.codebase.verify import check
from ovillo.errors import OvilloError
from ovillo.lessons.l12_agent_sdk.experiment import Bench, is_installed
from ovillo.lessons.l13_your_repo.experiment import FILES
from ovillo.translation import t
from tests.systems import needs_links

RATES = "HOLD_MINUTES = 23\n\n\ndef hold_expiry(start):\n    return start + HOLD_MINUTES\n"
LEDGER = 'class Ledger:\n    """Posts entries."""\n'
NO_PYTHON = {
    "web/cart.js": "const fs = require('fs');\nexport function addToCart(item) {}\n",
    "api/server.go": "package api\n\ntype Server struct {}\n\nfunc (s *Server) Listen() {}\n",
}
UNTIDY = {
    "rates.py": RATES.encode("utf-8-sig"),
    "export.sql": "SELECT HOLD_MINUTES;\r\n".encode("utf-16"),
    "facturación vieja/cobros.py": "# año\r\n\f\r\nclass Cobro:\r\n  print 1\r\n".encode("latin-1"),
    ".env": "TOKEN = 1\n",
}
PYTHON_NAMES = {"HOLD_MINUTES", "hold_expiry", "Ledger"}
REPOS = {
    "flat": ({"rates.py": RATES, "ledger.py": LEDGER}, PYTHON_NAMES),
    "src": ({"src/shop/rates.py": RATES, "src/books/ledger.py": LEDGER}, PYTHON_NAMES),
    "monorepo": (
        {"services/a/rates.py": RATES, "apps/cart.ts": "export class Cart {}"},
        {"HOLD_MINUTES", "hold_expiry", "Cart"},
    ),
    "no Python": (NO_PYTHON, {"addToCart", "Server"}),
    "untidy": (UNTIDY, {"HOLD_MINUTES", "hold_expiry", "Cobro"}),
    "no code": ({"guide.md": "# Guide\n"}, set()),
}


@pytest.fixture
def make(tmp_path):
    def make(files):
        (root := tmp_path / "repo").mkdir()
        for path, content in files.items():
            (root / path).parent.mkdir(parents=True, exist_ok=True)
            (root / path).write_bytes(content.encode() if isinstance(content, str) else content)
        return root

    return make


def contents(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


def starter(mine, goal=""):
    return mine.write_starter(lab.map_repo(mine.folder / "run", mine.repo), goal)


@pytest.mark.parametrize(("files", "names"), REPOS.values(), ids=REPOS)
def test_the_map_and_notes_cite_what_a_repo_defines(make, tmp_path, files, names):
    before = contents(root := make(files))
    mine = lab.project(root, tmp_path / "out")
    assert starter(mine).kept == ()
    for file in ("MAP.md", "NOTES.md"):
        citations = lab.find_citations(mine.text(file))
        assert {citation.symbol for citation in citations} == names
        assert all(c.fingerprint and check(mine.repo, c).status == "ok" for c in citations)
    assert contents(root) == before


def test_claude_code_gets_a_read_only_explorer_and_the_goal(make, tmp_path, language):
    mine = lab.project(make({"rates.py": RATES}), tmp_path / "out")
    starter(mine, "fix {the}\nrefunds.")
    header = yaml.safe_load(mine.text(FILES["explorer"]).split("---")[1])
    assert (header["name"], header["tools"]) == ("explorer", "Read, Grep, Glob")
    (line,) = mine.text(FILES["focus"]).splitlines()
    assert "fix {the} refunds." in line
    assert line.removeprefix("/compact ") in mine.text("CLAUDE.md")


def test_the_starter_is_about_this_repo_and_this_goal(make, tmp_path, language):
    files = {f"shop/api/v{n}.py": f"from shop.books import Ledger\nAUTH = {n}\n" for n in range(15)}
    files |= {"shop/books.py": LEDGER, "shop/seats/rates.py": RATES, "tests/test_it.py": "SEED = 1"}
    mine = lab.project(make({**files, "pytest.ini": "[pytest]"}), tmp_path / "out")
    starter(mine, "find why holds expire early")  # the map was made with no goal
    names = [citation.symbol for citation in lab.find_citations(mine.text("NOTES.md"))]
    assert names == ["hold_expiry", "HOLD_MINUTES", "Ledger", "AUTH"]
    assert t("overview.goal") in mine.text("MAP.md")
    rules = mine.text("CLAUDE.md")
    assert t("project.fact_goal_files", value="`shop/seats/rates.py`") in rules
    assert all(fact in rules for fact in ("`pytest`", "`tests/`", "Python", "`shop/seats`"))


def test_the_graph_has_an_arc_for_each_use_and_sets_cycles_apart(make, tmp_path):
    uses = {"web": ["cart", "money"], "cart": ["money", "stock"], "stock": ["cart"], "money": []}
    files = {
        f"{a}/core.py": "".join(f"import {b}.core\n" for b in [a, *bs]) for a, bs in uses.items()
    }
    found = lab.map_repo(tmp_path / "run", lab.Repo(make(files)))
    page = BeautifulSoup(lab.show(found.overview, graph=True).html, "html.parser")
    rows = [box["title"] for box in page.select("div[title]")]
    assert (rows[:2], set(rows[2:])) == (["web", "cart"], {"money", "stock"})
    sides = [b64decode(image["src"].partition(",")[2]).decode() for image in page.select("img")]
    assert [side.count("fill:none") for side in sides] == [1, 3]  # web reaches money by cart
    assert t("project.graph_cycles") in page.text


def test_the_first_screen_keeps_code_and_the_goal_as_text(make, tmp_path):
    repo = lab.Repo(make({"a&b/tags.py": 'TAG = "<img src=x>"'}))
    shown = lab.show(lab.map_repo(tmp_path / "run", repo, goal="mend <b>tags").overview).html
    assert "a&amp;b/tags.py:1<" in shown
    assert ("<img" in shown, "<b>" in shown) == (False, False)


def test_a_search_is_shown_in_both_orders(make):
    mine = lab.project(make({"CHANGES.md": "<b>hold_expiry\n" * 9, "rates.py": RATES}))
    by_path, best = lab.show(mine.search("hold_expiry")).html.split(t("project.best_first"))
    assert ("rates.py:4" in by_path, "rates.py:4" in best) == (False, True)
    assert "<b>" not in by_path + best


SECRETS = {
    "db/settings.py": """DB_PASSWORD = 'hunter2-A'
DATABASE_URL = "postgres://shop:hunter2-B@db/shop"
STRIPE = "sk_live_hunter2Chunter2Chunter2C"
SECRET_KEY = 'hunter2-D' + 'x'
TIMEOUT = 3  # TODO: password="hunter2-F" is still here
def connect(password="hunter2-G"):
    \"""Try it with password="hunter2-H".\"""
""",
    "db/long.py": f'API_KEY = "hunter2-E{"x" * 300}"\n',  # it is cut before its closing quote
    "web/settings.py": "DB_PASSWORD = 'hunter2-I'\n",
    "web/keys.go": 'package web\nconst apiToken = "hunter2-J"\n',
    "web/Keys.java": 'class Keys { static final String PASSWORD = "hunter2-K"; }',
}


@pytest.mark.parametrize("others", [0, 30], ids=["one file", "pages"])
def test_no_secret_reaches_a_file_or_a_screen(make, tmp_path, others):
    filler = {f"p{n}/a.go": "package a\ntype A struct{}" for n in range(others)}
    mine = lab.project(make(SECRETS | filler), tmp_path / "out")
    goal = "change the password='hunter2-L' and the key"
    found = lab.map_repo(mine.folder / "run", mine.repo, goal=goal)
    views = [mine, found, found.overview, mine.write_starter(found), mine.search("= ", 20)]
    agent = lab.new_agent(parts=[lab.Notes(mine.folder / "NOTES.md")], repo=mine.repo)
    agent.ask("Where is `DB_PASSWORD` defined?")
    texts = {path.name: data.decode() for path, data in contents(mine.folder).items() if data}
    texts |= {f"view {n}": lab.show(view).html for n, view in enumerate(views)}
    assert {name: re.findall(".*hunter2.*", x) for name, x in texts.items() if "hunter2" in x} == {}
    cited = lab.find_citations(found.report + texts["NOTES.md"])
    marked = {c.symbol for c in cited if c.fingerprint and not c.path.startswith("p")}
    assert (marked, "DB_PASSWORD" in {c.symbol for c in cited}) == (set(), True)


def test_every_screen_counts_and_names_the_same_packages(make, tmp_path):
    files = {f"shop/{name}.py": "A = 1" + "\n" * 900 for name in ["__init__", *"abcde"]}
    mine = lab.project(make({**files, "run.py": "B = 1"}), tmp_path / "out")
    found = lab.map_repo(mine.folder / "run", mine.repo)
    size, wall = (BeautifulSoup(lab.show(x).html, "html.parser") for x in (mine, found))
    tiles = [tile.text[2:] for tile in wall.select("div[title]") if tile["title"]]
    assert tiles == ["(top folder)", "shop/a.py…c.py", "shop/d.py…e.py"]
    assert all(f"## `{name}`" in found.report and name in size.text for name in tiles)
    assert size.select("td")[1].text == "3" and "Packages surveyed: 3 of 3" in found.report


def test_a_long_map_is_taken_away_with_its_pages(make, tmp_path):
    mine = lab.project(make({f"p{n}/a.py": RATES for n in range(20)}), tmp_path / "out")
    assert "map-pages/" in lab.show(starter(mine)).html
    pages = re.findall(r"\]\((.*?)\)", mine.text("MAP.md"))
    assert sum("`hold_expiry`" in mine.text(page) for page in pages) == 20


def test_a_file_that_is_there_is_never_replaced(make, tmp_path):
    mine = lab.project(make({"rates.py": RATES}), tmp_path / "out")
    starter(mine)
    assert starter(mine).kept == ()
    for name in FILES.values():
        (mine.folder / name).write_text("mine", encoding="utf-8")
    again = starter(mine, "another goal")
    assert again.kept == tuple(FILES.values())
    assert {mine.text(name) for name in FILES.values()} == {"mine"}
    assert t("project.kept") in lab.show(again).html


def test_a_map_with_gaps_is_not_taken_away(make, tmp_path):
    mine = lab.project(make({"rates.py": RATES}), tmp_path / "out")
    found = lab.map_repo(mine.folder / "run", mine.repo, pending=lambda tasks, manifest: [])
    with pytest.raises(OvilloError, match="gaps"):
        mine.write_starter(found)
    assert not (mine.folder / "MAP.md").exists()


@pytest.mark.parametrize(
    ("repo", "folder", "cause"),
    [
        ("repo", "repo", "inside the repo"),
        ("repo", "out/../repo/new/deeper", "inside the repo"),
        pytest.param("repo", "linked", "inside the repo", marks=needs_links),
        ("repo", ".", "holds the repo"),
        ("repo", "file", "is not a folder"),
        ("absent", "out", "is not a folder"),
        ("empty", "out", "no text to read"),
    ],
)
def test_a_bad_path_is_refused_before_anything_is_written(
    make, tmp_path, monkeypatch, repo, folder, cause
):
    root = make({"rates.py": RATES})
    monkeypatch.chdir(tmp_path)
    for name in ("empty", "linked"):
        Path(name).mkdir()
    Path("file").touch()
    if folder == "linked":
        Path("linked/.claude").symlink_to(root)
    before = contents(tmp_path)
    with pytest.raises(OvilloError, match=cause):
        lab.project(repo, folder)
    assert contents(tmp_path) == before


def test_with_no_folder_a_repo_keeps_one_temporary_folder(make):
    root = make({"rates.py": RATES})
    mine = lab.project(f' "{root}" ')
    assert mine.folder == lab.project(root).folder != lab.project().folder
    assert "temporary folder" in lab.show(mine).html


def test_the_overview_says_what_was_skipped_and_keeps_names_as_text(make, tmp_path):
    files = {**NO_PYTHON, ".env": "TOKEN=1", "a&b/x.js": "let x"}
    shown = lab.show(lab.project(make(files), tmp_path / "out")).html
    assert all(words in shown for words in ("possible secrets: 1", "a&amp;b"))


@pytest.mark.slow
def test_the_notebook_serves_a_repo_with_no_python(make, tmp_path):
    notebook = run_notebook(make(NO_PYTHON), tmp_path / "out")
    (error,) = errors_in(notebook)
    assert "too little Python" in error
    (asked,) = (cell for cell in notebook.cells if "agent.ask" in cell.source)
    assert "web/cart.js:2" in asked.outputs[0].data["text/html"]
    assert all((tmp_path / "out" / name).is_file() for name in FILES.values())


def test_accents_survive_an_ascii_locale(make, tmp_path):
    program = (
        "import sys; from ovillo import lab; mine = lab.project(sys.argv[1], 'out');"
        "mine.write_starter(lab.map_repo(mine.folder / 'run', mine.repo))"
    )
    root = make(UNTIDY).rename(tmp_path / "código")
    locale = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    subprocess.run(
        [sys.executable, "-c", program, root], cwd=tmp_path, env=os.environ | locale, check=True
    )
    notes = (tmp_path / "out" / "NOTES.md").read_text(encoding="utf-8")
    assert "facturación vieja/cobros.py:3@" in notes
    assert "# A map of código" in (tmp_path / "out" / "MAP.md").read_text(encoding="utf-8")


@pytest.mark.skipif(not is_installed(), reason="needs the agent-sdk extra")
def test_claude_code_loads_the_starter(make, tmp_path):
    from claude_agent_sdk import ClaudeAgentOptions, ClaudeSDKClient

    async def session(options, *prompts):
        async with ClaudeSDKClient(options) as client:
            for prompt in prompts:
                await client.query(prompt)
                [_ async for _ in client.receive_response()]

    mine = lab.project(make({"rates.py": RATES}), tmp_path / "out")
    starter(mine, "mend the zebra fares")
    with closing(Bench()) as bench:
        shutil.copytree(mine.folder, bench.repo, dirs_exist_ok=True)
        settings = bench.settings | {"setting_sources": ["project"], "permission_mode": "dontAsk"}
        order = "Use the `explorer` subagent:\n- Where is `FARE_HOLD_MINUTES` defined?"
        asyncio.run(session(ClaudeAgentOptions(**settings), order, mine.text(FILES["focus"])))
    (explorer,) = bench.subagents
    assert sorted(explorer.tools) == ["Glob", "Grep", "Read"]
    assert "Exploring this repo" in str(bench.requests[0])
    assert "Additional Instructions:\\n" + t("project.focus", goal="mend the zebra fares") in str(
        bench.requests[-1]
    )
