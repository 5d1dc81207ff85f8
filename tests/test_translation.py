import ast
from pathlib import Path
from string import Formatter

import pytest
import yaml

import ovillo
from ovillo import translation
from ovillo.translation import LANGUAGES, areas, catalogue, speaking, system_language, t

AREAS = areas()
LIBRARY = Path(ovillo.__file__).parent


def placeholders(template):
    return {name for _, name, _, _ in Formatter().parse(template) if name is not None}


def literal_calls():
    """Every `t("area.name", ...)` in the library, as (where, area, name, the call)."""
    for path in sorted(LIBRARY.rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            match node:
                case ast.Call(ast.Name("t"), [first, *_]):
                    keys = [first.body, first.orelse] if isinstance(first, ast.IfExp) else [first]
                    for key in keys:
                        if isinstance(key, ast.Constant):
                            area, _, name = key.value.partition(".")
                            yield f"{path.relative_to(LIBRARY)}:{node.lineno}", area, name, node


@pytest.mark.parametrize("area", AREAS)
def test_every_entry_has_both_languages_with_the_same_placeholders(area):
    for name, entry in catalogue(area).items():
        assert isinstance(name, str), f"YAML read the key {name} as something else: quote it"
        assert set(entry) == set(LANGUAGES), name
        assert all(isinstance(wording, str) and wording for wording in entry.values()), name
        assert placeholders(entry["en"]) == placeholders(entry["es"]), name


@pytest.mark.parametrize("area", AREAS)
def test_no_entry_is_hidden_by_a_later_one(area):
    document = yaml.compose(AREAS[area].read_text(encoding="utf-8"))
    names = [key.value for key, _ in document.value]
    assert [name for name in names if names.count(name) > 1] == []


def test_every_key_in_the_library_exists_and_is_given_its_values():
    calls, faults = list(literal_calls()), []
    for where, area, name, call in calls:
        given = {keyword.arg for keyword in call.keywords}
        if area not in AREAS or name not in catalogue(area):
            faults.append(f"{where}: there is no {area}.{name}")
        elif None not in given:  # `**values` cannot be checked here
            needed = placeholders(catalogue(area)[name]["en"])
            if missing := {field.split(".")[0].split("[")[0] for field in needed} - given:
                faults.append(f"{where}: {area}.{name} lacks {missing}")
    assert calls
    assert faults == []


def test_no_two_files_of_sentences_share_a_name():
    assert len(AREAS) == len(list(LIBRARY.rglob("sentences/*.yaml")))


def test_a_language_is_borrowed_for_one_block():
    with speaking("es"):
        assert t("storage.damaged", path="{x}").startswith("{x} está dañado")
    assert translation.language() == "en"


@pytest.mark.parametrize(
    ("setting", "expected"),
    [
        ("es_AR.UTF-8", "es"),
        ("es", "es"),
        ("Spanish_Argentina", "es"),
        ("et_EE", "en"),
        ("C", "en"),
    ],
)
def test_the_default_language_follows_the_locale(monkeypatch, setting, expected):
    monkeypatch.setenv("LC_ALL", setting)
    assert system_language() == expected
