import pytest

HITS = [f"src/file{n // 100}.go:{n}:\tneedle := {n} // a line of code" for n in range(300)]


def bash(hooks, command, lines=HITS, **more):
    got = {"stdout": "\n".join(lines), "stderr": "a warning", **more}
    return hooks.tool("Bash", {"command": command}, got)


def read(hooks, lines, path="a.go", start=1, **asked):
    file = {"filePath": path, "content": "\n".join(lines), "startLine": start}
    got = {"type": "text", "file": file | {"totalLines": start + len(lines) - 1}}
    return hooks.tool("Read", asked, got)


@pytest.mark.parametrize(
    "command",
    [
        "rg needle",
        "cd src && grep -rn 'a|b$(c)' . 2>/dev/null | sort -u",
        "git grep -n needle",
        "find . -name '*.go' | xargs grep -n needle",
        r"find . -name '*.go' -exec grep -Hn needle {} +",
        "cat *.go | grep needle",
        "grep -rn needle . 2>&1",
    ],
)
def test_a_search_is_cut_and_the_model_is_told_what_is_missing(hooks, command):
    shown, told = bash(hooks, command)
    assert shown == {"stdout": "\n".join([*HITS[:60], "…"]), "stderr": "a warning"}
    assert "60 of the 300" in told and "sed -n '61,300p'" in told and "src/file1.go (100)" in told


@pytest.mark.parametrize(
    "command",
    [
        "go test ./...",
        "npm test | grep -v debug",
        "ls && make test",
        "ls & make test",
        "find . -name '*_test.py' | xargs pytest",
        "find . -name '*.sh' -exec sh {} ;",
        "fd -e py -x pytest",
        'grep -n "$(make test)" a.go',
        "grep -rn needle . | head -200",
        "grep -rn needle . | sed -n '61,300p'",
        "git diff",
    ],
)
def test_any_other_command_and_a_bounded_search_stay_whole(hooks, command):
    assert bash(hooks, command) == (None, "")


@pytest.mark.parametrize(
    "line",
    [
        "grep: secrets: Permission denied",
        "ugrep: warning: nope: No such file or directory",
        "/bin/bash: line 1: rgg: command not found",
        "FAILED tests/test_a.py::test_b - assert 1 == 2",
        "out.log:812:--- FAIL: TestRefund (0.00s)",
        "src/a.ts(3,1): error TS2304: Cannot find name 'x'.",
        "not ok 7 - refunds",
    ],
)
def test_an_error_or_a_failing_test_is_never_left_out(hooks, line):
    shown, told = bash(hooks, "grep -rn e .", [*HITS[:200], line, *HITS[200:]])
    assert shown["stdout"].split("\n")[60] == line and "61 of the 301" in told


def test_what_is_small_or_already_cut_stays_as_it_is(hooks):
    assert bash(hooks, "rg needle", HITS[:65]) == (None, "")
    assert bash(hooks, "rg needle", persistedOutputPath="saved.txt") == (None, "")
    assert hooks.tool("Read", {}, {"type": "image"}) == (None, "")


def test_a_minified_line_does_not_hide_the_hits_after_it(hooks):
    shown, _ = bash(hooks, "rg needle", ["a.min.js:1:" + "x" * 20_000, HITS[0]])
    assert HITS[0] in shown["stdout"] and len(shown["stdout"]) < 400


def test_a_read_is_cut_unless_it_has_a_limit_or_is_a_log_with_a_failure(hooks):
    shown, told = read(hooks, HITS * 2, start=101)
    assert shown["file"]["content"].split("\n") == (HITS * 2)[:400]
    assert "lines 101 to 500 of this file's 700" in told and "`offset` 501" in told
    assert read(hooks, HITS * 2, limit=600) == read(hooks, HITS) == (None, "")
    assert read(hooks, [*HITS * 2, "FAILED a::b"], "tasks/b1.output") == (None, "")
    assert read(hooks, [*HITS * 2, "log.ERROR"], "a.go")[0]
    assert bash(hooks, "cat a.go", HITS * 2)[0]["stdout"].count("needle") == 400


def test_grep_is_cut_in_each_mode_unless_it_has_a_limit(hooks):
    got = {"content": "\n".join(HITS[:250]), "totalLines": 900, "appliedLimit": 250}
    shown, told = hooks.tool("Grep", {"pattern": "needle", "offset": 100}, got)
    assert shown["content"].count("needle") == shown["appliedLimit"] == 60
    assert "60 of the 800" in told and "`offset` 160" in told
    assert hooks.tool("Grep", {"pattern": "needle", "head_limit": 250}, got) == (None, "")
    files = [f"src/refunds/file{n}.go" for n in range(200)]
    shown, told = hooks.tool("Grep", {"pattern": "needle"}, {"filenames": files})
    assert shown == {"filenames": files[:60], "appliedLimit": 60} and "src/refunds/ (140)" in told


def test_the_cap_can_be_tuned_or_switched_off(hooks):
    hooks.set("[search]\nsearch_lines = 7")
    assert bash(hooks, "rg needle")[0]["stdout"].count("needle") == 7
    hooks.set("[search]\non = false")
    assert bash(hooks, "rg needle") == (None, "")
