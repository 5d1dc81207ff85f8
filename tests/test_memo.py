import subprocess
import sys

from ovillo import memo

PATTERNS = r"""
import re, sys
from ovillo import memo
memo.FOLDER = sys.argv[1]
memo.keep_patterns()
if sys.argv[2:]:
    re._parser.parse = None  # so nothing can be compiled afresh
print(re.match(r"(?P<name>[ñ\w]+) = (\d+)", "AÑO = 3", re.I).groupdict(), re.match("a", "A"))
print(re.match("a", "A", re.I)[0])
"""


def test_work_is_done_again_only_when_its_source_changes_or_the_memo_is_damaged(
    tmp_path, monkeypatch
):
    monkeypatch.setattr(memo, "FOLDER", str(tmp_path / "kept"))
    source, turns = tmp_path / "a", iter(range(9))

    def get():
        return memo.memo("a", [str(source)], lambda: next(turns))

    source.write_text("one")
    assert [get(), get()] == [0, 0]
    source.write_text("three")
    assert [get(), get()] == [1, 1]
    next(tmp_path.glob("kept/*")).write_bytes(b"{")
    assert get() == 2
    monkeypatch.setattr(memo, "FOLDER", str(source))  # nothing can be written there
    assert [get(), get()] == [3, 4]


def test_a_second_process_gets_the_same_patterns_without_compiling_them(tmp_path):
    command = [sys.executable, "-X", "utf8", "-c", PATTERNS, tmp_path]
    first, second = (subprocess.check_output([*command, *more]) for more in ([], ["again"]))
    assert first == second and first.decode().split() == ["{'name':", "'AÑO'}", "None", "A"]
