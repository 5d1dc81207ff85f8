"""The plugin's one settings file, ovillo.toml. It lies in the plugin, and never in a repo."""

import os
from typing import Any

from ovillo.memo import memo

FILE = "ovillo.toml"
DEFAULTS: dict[str, dict[str, Any]] = {
    "search": {"on": True, "read_lines": 400, "search_lines": 60},
    "citations": {"on": True},
    "explorer": {"on": True, "tokens": 800},
    "phases": {"on": True, "tokens": 1000, "days": 3},
    "notes": {"on": True, "tokens": 800, "record": True},
    "compaction": {"on": True, "focus": ""},
    "recovery": {"on": True, "days": 3},
}

Settings = dict[str, dict[str, Any]]


def read_settings(plugin: str, sentences: dict[str, str]) -> tuple[Settings, list[str]]:
    """The settings, and what is wrong with the file. Whatever is wrong keeps its default."""
    settings = {technique: dict(values) for technique, values in DEFAULTS.items()}
    path, problems = os.path.join(plugin, FILE), []
    try:
        chosen = memo("settings", [path], lambda: _parsed(path))
    except FileNotFoundError:
        return settings, []
    except (OSError, ValueError) as error:
        return settings, [sentences["settings_unreadable"].format(path=path, cause=error)]
    for technique, values in chosen.items():
        for key, value in values.items() if isinstance(values, dict) else [("", values)]:
            default = DEFAULTS.get(technique, {}).get(key)
            if type(value) is type(default) and (type(value) is not int or value > 0):
                settings[technique][key] = value
            else:
                problem = sentences[f"settings_{type(default).__name__.lower()}"]
                problems.append(problem.format(path=path, name=f"{technique}.{key}".rstrip(".")))
    return settings, problems


def _parsed(path: str) -> dict[str, Any]:
    import tomllib

    with open(path, encoding="utf-8-sig") as file:
        return tomllib.loads(file.read())
