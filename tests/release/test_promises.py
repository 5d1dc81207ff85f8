"""What was released keeps working. Each folder here is a release: never edit one."""

import json

import pytest

import freeze_release

POSITIONAL = ("POSITIONAL_ONLY", "POSITIONAL_OR_KEYWORD")


@pytest.fixture(
    params=sorted(freeze_release.RELEASES.glob("*/api.json")), ids=lambda p: p.parent.name
)
def promised(request):
    return lambda name: json.loads(request.param.with_stem(name).read_text(encoding="utf-8"))


def breaks(then, now):
    """Why a call that suited the parameters `then` might not suit those of `now`."""
    then, now = ([tuple(each) for each in listed or ()] for listed in (then, now))
    by_place = [[name for name, kind, _ in each if kind in POSITIONAL] for each in (then, now)]
    if by_place[1][: len(by_place[0])] != by_place[0]:
        yield "order"
    today = {name: (kind, default) for name, kind, default in now}
    for name, kind, default in then:
        new_kind, new_default = today.pop(name, (None, None))
        if new_kind not in (kind, "POSITIONAL_OR_KEYWORD") or default not in (None, new_default):
            yield name
    for name, (kind, default) in today.items():
        if default is None and not kind.startswith("VAR_"):
            yield name


def test_a_break_is_told_from_an_addition():
    a, b = ("a", "POSITIONAL_OR_KEYWORD", None), ("b", "POSITIONAL_OR_KEYWORD", "1")
    assert list(breaks([a], [a, b])) == []
    assert list(breaks([a, b], [b, a])) == ["order"]
    assert list(breaks([b], [b, ("c", "KEYWORD_ONLY", None)])) == ["c"]
    assert list(breaks([a, b], [a, ("b", "POSITIONAL_OR_KEYWORD", "2")])) == ["b"]
    assert list(breaks([("c", "KEYWORD_ONLY", "1")], [])) == ["c"]


def test_every_name_keeps_its_arguments(promised):
    then, now = promised("api"), freeze_release.api()
    assert then.keys() - now.keys() == set()
    assert [(name, why) for name in then for why in breaks(then[name], now[name])] == []


def test_every_command_keeps_its_flags(promised):
    then, now = promised("commands"), freeze_release.commands()
    assert then.keys() - now.keys() == set()
    for name, terms in then.items():
        assert set(terms["choices"]) <= set(now[name]["choices"]), name
        assert terms["required"] or now[name] | {"choices": []} == terms | {"choices": []}, name
    released = {name.rpartition(" ")[0] for name in then}
    added = [name for name in now.keys() - then.keys() if name.rpartition(" ")[0] in released]
    assert [name for name in added if now[name]["required"]] == []


def test_every_command_keeps_its_json_keys(promised):
    now = freeze_release.json_keys()
    for command, keys in promised("json_keys").items():
        assert set(keys) <= set(now[command]), command
