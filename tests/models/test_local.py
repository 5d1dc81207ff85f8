import pytest

from ovillo.agent.loop import Agent
from ovillo.codebase.repo import sample_repo
from ovillo.comparison.choose import choose_model
from ovillo.errors import OvilloError


@pytest.mark.parametrize("form", ["http://{}", "{}", "http://{}/v1/", " http://{}/v1/messages\n"])
def test_it_reaches_the_named_server_and_keeps_the_anthropic_key_back(api, monkeypatch, form):
    monkeypatch.setenv("ANTHROPIC_API_KEY", api.key)
    monkeypatch.setenv("OVILLO_LOCAL_URL", form.format(api.url.removeprefix("http://")))
    monkeypatch.setenv("OVILLO_LOCAL_MODEL", "tiny")
    api.key = "no-key"  # any other is refused

    agent = Agent(choose_model("local"), sample_repo())

    assert "packages/" in agent.ask("Where is `FareHold` defined?")
    assert (agent.trace.model, api.requests[0]["model"]) == ("tiny (local)", "tiny")


@pytest.mark.parametrize("typed", ["", "ftp://127.0.0.1", "127.0.0.1:port", "http://[1"])
def test_there_is_no_default_address(monkeypatch, typed):
    monkeypatch.setenv("OVILLO_LOCAL_URL", typed)
    with pytest.raises(OvilloError, match="Set OVILLO_LOCAL_URL"):
        choose_model("local")


def test_an_experiment_keeps_within_the_server_s_window(api, monkeypatch):
    monkeypatch.setenv("OVILLO_LOCAL_URL", api.url)
    monkeypatch.setenv("OVILLO_LOCAL_WINDOW", "8192")
    assert [choose_model("local", window=w).window for w in (4_000, 32_000)] == [4_000, 8_192]

    monkeypatch.setenv("OVILLO_LOCAL_WINDOW", "8k")
    with pytest.raises(OvilloError, match="number of tokens"):
        choose_model("local")


@pytest.mark.parametrize(("setting", "messages"), [("", 5), ("off", 1)])
def test_the_worked_example_goes_only_with_tools(api, monkeypatch, setting, messages):
    monkeypatch.setenv("OVILLO_LOCAL_URL", api.url)
    monkeypatch.setenv("OVILLO_LOCAL_EXAMPLE", setting)
    api.key = "no-key"
    agent = Agent(choose_model("local"), sample_repo())

    assert "= 23" in agent.ask("What is the value of `FARE_HOLD_MINUTES`?")
    Agent(agent.model, agent.repo, tools=None).ask("What is the value of `FARE_HOLD_MINUTES`?")

    assert [len(api.requests[n]["messages"]) for n in (0, -1)] == [messages, 1]
    assert "KETTLE" not in str(agent.messages)
