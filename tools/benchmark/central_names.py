"""How many of the names that a project's own docs put first are on its map's first screen.

python -m tools.benchmark.central_names FOLDER

FOLDER holds a checkout of each GitHub project in central_names.yaml, under the project's name.
"""

import re
import sys
from collections import Counter
from pathlib import Path

from ovillo.codebase.packages import files_by_package
from ovillo.codebase.repo import Repo
from ovillo.repo_map.overview import overview
from ovillo.repo_map.screen import first_screen
from ovillo.translation import load_yaml, set_language


def names_on(lines: list[str]) -> set[str]:
    """Those that open a line, their methods as `Owner.method`, and those next in rank."""
    names = set()
    for line in lines:
        if listed := re.match(r"- `(\w+)(?:` is | = )(?:.*\. Methods: (.*))?", line):
            methods = listed[2].split(", ") if listed[2] else []
            names |= {listed[1], *(f"{listed[1]}.{method}" for method in methods)}
        elif line.startswith("- Next in rank"):
            names |= set(re.findall(r"`(\w+)`", line))
    return names


def missing_from(folder: Path, wanted: list[str]) -> tuple[str, list[str]]:
    """A project's language, and which of these names its first screen lacks."""
    repo = Repo(folder).scratch()
    found = overview(repo, files_by_package(repo))
    shown = names_on(first_screen(found))
    languages = Counter(parsed.grammar.title for parsed in found.code.source().values())
    return languages.most_common()[0][0], [name for name in wanted if name not in shown]


def main(folder: Path) -> None:
    set_language("en")
    for group, projects in load_yaml(Path(__file__).with_suffix(".yaml")).items():
        print(f"\n| Project, {group} | Language | Shown | Missing |\n|---|---|--:|---|")
        shown = total = 0
        for source, listed in projects.items():
            project, wanted = re.split("[/@]", source)[1], listed.split()
            language, missing = missing_from(folder / project, wanted)
            count = len(wanted) - len(missing)
            shown, total = shown + count, total + len(wanted)
            print(f"| {project} | {language} | {count} | {', '.join(f'`{n}`' for n in missing)} |")
        print(f"| All | | {shown} of {total} | |")


if __name__ == "__main__":
    main(Path(sys.argv[1]) if sys.argv[1:] else sys.exit(__doc__))
