"""On a Python for which the parser has no build."""

import sys

from ovillo import lab
from ovillo.codebase.verify import check


def test_the_map_says_so_and_citations_are_still_checked(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "ast_grep_py", None)
    (tmp_path / "shop").mkdir()
    (tmp_path / "shop/unparsed.py").write_text("UNPARSED_FEE = 3\n", encoding="utf-8")
    repo = lab.Repo(tmp_path / "shop")
    assert "parser (ast-grep-py) is not installed" in lab.map_repo(tmp_path / "run", repo).report
    cited = lab.Citation("unparsed.py", 1, 1, "UNPARSED_FEE")
    statuses = [check(repo, cited, f"`UNPARSED_FEE = {value}`").status for value in (3, 4)]
    assert statuses == ["ok", "stale"]
