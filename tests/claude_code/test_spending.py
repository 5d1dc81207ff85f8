import pytest

from ovillo.claude_code.as_json import as_json
from tests.claude_code.made_up import FOLDER, PREAMBLE, Log, text_of, troubled


def spent(log, folder):
    found = as_json(log.diagnosed(folder))
    assert sum(each["tokens"] for each in found["spent_on"]) == found["total_tokens"]
    return {each["kind"]: each for each in found["spent_on"]}


def think(log, tokens):
    """Recent models' thinking is recorded empty."""
    log.reply({"type": "thinking", "thinking": ""}, {"type": "text", "text": "Done."})
    log.records[-1]["message"]["usage"]["output_tokens"] = tokens
    log.size += tokens
    return log


def test_it_adds_up_even_where_the_window_shrinks_for_no_known_reason(tmp_path):
    log = troubled()
    log.size -= 1_777
    assert len(spent(log.read("z.py").chat(), tmp_path)) > 6
    assert spent(Log(), tmp_path) == {}


@pytest.mark.parametrize(("is_kept", "requests"), [(True, 4), (False, 0)])
def test_thinking_counts_for_as_long_as_the_window_keeps_it(tmp_path, is_kept, requests):
    log = think(Log(), 8_000)
    log.size -= 0 if is_kept else 8_000
    kinds = spent(log.user("Go on.").chat(3), tmp_path)
    thinking = kinds.get("thinking", {"tokens": 0})["tokens"]
    assert thinking == pytest.approx(requests * 8_000, rel=0.01)
    assert kinds["preamble"]["tokens"] == pytest.approx(5 * PREAMBLE, rel=0.01)


def test_instruction_files_and_mcp_servers_are_named(tmp_path, language):
    def attach(kind, **fields):
        return log.add("attachment", attachment={"type": kind, **fields})

    log, words = Log(), "word " * 540  # about 1,000 tokens
    attach("instructions", files=[{"path": f"{FOLDER}/CLAUDE.md", "content": words}])
    attach("mcp_instructions_delta", addedNames=["docs"], addedBlocks=[words * 2])
    log.say()
    tools = [{"name": name, "schema": {"about": words * 3}} for name in ("mcp__jira__get", "Read")]
    attach("prompt_snapshot", tools=tools).user("Go on.").say()
    kinds = spent(log, tmp_path)
    named = {**kinds["instructions"]["named"], **kinds["mcp"]["named"]}
    assert named == pytest.approx({"CLAUDE.md": 2_000, "docs": 4_000, "jira": 6_000}, rel=0.2)
    assert "CLAUDE.md" in text_of(log.diagnosed(tmp_path))


@pytest.mark.parametrize("minutes", [4, 90])
def test_a_pause_that_outlasts_the_cache_is_pointed_out(tmp_path, minutes, language):
    log = Log().read("a.py").say().wait(minutes).user("I am back.").chat()
    diagnosis = log.diagnosed(tmp_path)
    cache, again = as_json(diagnosis)["cache"], log.sizes[1] * (minutes > 5)
    assert cache["fresh"] + cache["cached"] + cache["rewritten"] == sum(log.sizes)
    assert cache["fresh"] == pytest.approx(log.sizes[-1], abs=30)
    assert cache["rewritten"] == pytest.approx(again, abs=30)
    assert cache["pauses"] == [{"step": 3, "minutes": 90, "tokens": again}] * (minutes > 5)
    assert ("90 min" in text_of(diagnosis)) == (minutes > 5)
    assert diagnosis.healthy == (minutes < 5)
