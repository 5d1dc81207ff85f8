import pytest

HITS = [f"src/file{n // 100}.go:{n}:\tneedle := {n} // a line of code" for n in range(300)]


def bash(hooks, command, lines=HITS, **more):
    got = {"stdout": "\n".join(lines), "stderr": "a warning", **more}
    return hooks.tool("Bash", {"command": command}, got)


def read(hooks, lines, path="a.go", start=1, total=0, **asked):
    file = {"filePath": path, "content": "\n".join(lines), "startLine": start}
    got = {"type": "text", "file": file | {"totalLines": total or start + len(lines) - 1}}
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
    assert shown == {
        "stdout": "\n".join([*HITS[:15], "[240 lines left out here]", *HITS[-45:]]),
        "stderr": "a warning",
    }
    assert "60 of 300" in told and "head -n 300" in told and "src/file1.go (100)" in told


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


@pytest.mark.parametrize("ending", ["Segmentation fault", "exit code 137", "--- FAIL\n  want 2"])
def test_the_end_of_a_log_is_never_left_out_whatever_it_says(hooks, ending):
    log = [*HITS * 2, *ending.split("\n")]
    assert bash(hooks, "grep -v debug out.log", log)[0]["stdout"].endswith(ending)
    for _, told in (read(hooks, log, "out.log"), bash(hooks, "cat out.log", log)):
        assert told.endswith(ending.replace("\n", "\n> ")) and "out.log" in told


def test_powershell_is_a_shell(hooks):
    asked, got = {"command": "Select-String needle *.go"}, {"stdout": "\n".join(HITS)}
    shown, told = hooks.tool("PowerShell", asked, got)
    assert shown["stdout"].count("needle") == 60 and "Select-Object" in told


@pytest.mark.parametrize(
    ("tool", "asked"),
    [
        ("Write", {"file_path": "pagos/largo.go"}),
        ("Bash", {"command": "cat > pagos/largo.go <<EOF\nshort\nEOF"}),
        ("PowerShell", {"command": "Set-Content pagos/largo.go short"}),
    ],
)
def test_a_file_that_was_cut_is_not_replaced_until_the_rest_is_read(hooks, tool, asked):
    assert not hooks.denial(tool, asked)
    read(hooks, HITS * 2, "pagos/largo.go")
    assert "lines 401 to 600" in hooks.denial(tool, asked)
    assert not hooks.denial(tool, asked, agent_id="another")
    assert not hooks.denial("Bash", {"command": "grep -c x pagos/largo.go 2>&1 >> log"})
    read(hooks, HITS[:50], "pagos/largo.go", 551, limit=50)
    read(hooks, HITS[:100], "pagos/largo.go", 401, total=600, limit=100)
    assert "lines 501 to 600" in hooks.denial(tool, asked)
    read(hooks, HITS[:100], "pagos/largo.go", 501)
    assert not hooks.denial(tool, asked)


def test_a_read_stays_whole_where_the_cut_could_not_be_remembered(hooks, monkeypatch):
    monkeypatch.delenv("CLAUDE_PLUGIN_DATA")
    assert read(hooks, HITS * 2) == (None, "")


def test_what_is_small_or_already_cut_stays_as_it_is(hooks):
    assert bash(hooks, "rg needle", HITS[:65]) == (None, "")
    assert bash(hooks, "rg needle", persistedOutputPath="saved.txt") == (None, "")
    assert hooks.tool("Read", {}, {"type": "image"}) == (None, "")


def test_a_minified_line_does_not_hide_the_hits_after_it(hooks):
    shown, _ = bash(hooks, "rg needle", ["a.min.js:1:" + "x" * 20_000, HITS[0]])
    assert HITS[0] in shown["stdout"] and len(shown["stdout"]) < 400


def test_a_read_is_cut_unless_it_has_a_limit(hooks):
    shown, told = read(hooks, HITS * 2, start=101)
    assert shown["file"]["content"].split("\n") == (HITS * 2)[:400]
    assert "lines 101 to 500 of this file's 700" in told and "`offset` 501" in told
    assert read(hooks, HITS * 2, limit=600) == read(hooks, HITS) == (None, "")
    assert bash(hooks, "cat a.go", HITS * 2)[0]["stdout"].count("needle") == 400


def test_grep_is_cut_in_each_mode_unless_it_has_a_limit(hooks):
    got = {"content": "\n".join(HITS[:250]), "totalLines": 900, "appliedLimit": 250}
    shown, told = hooks.tool("Grep", {"pattern": "needle", "offset": 100}, got)
    assert shown["content"].count("needle") == 60
    assert "60 of 250" in told and "`head_limit` of 250" in told
    assert hooks.tool("Grep", {"pattern": "needle", "head_limit": 250}, got) == (None, "")
    files = [f"src/refunds/file{n}.go" for n in range(200)]
    shown, told = hooks.tool("Grep", {"pattern": "needle"}, {"filenames": files})
    assert shown["filenames"][-45:] == files[-45:] and "src/refunds/ (140)" in told


def test_the_cap_can_be_tuned_or_switched_off(hooks):
    hooks.set("[search]\nsearch_lines = 7")
    assert bash(hooks, "rg needle")[0]["stdout"].count("needle") == 7
    hooks.set("[search]\non = false")
    assert bash(hooks, "rg needle") == (None, "")
