"""What docs/architecture.md promises of the library's shape."""

import re
import shutil
import subprocess
import sys
import textwrap
from collections import Counter
from pathlib import Path

from ovillo.translation import PACKAGE

NEW_LESSON = {
    "__init__.py": "",
    "lesson.yaml": """
        title: {en: Knots, es: Nudos}
        notebook: {en: 42_knots, es: 42_nudos}
        topic: knots
    """,
    "questions.yaml": "questions: [{id: knots-01, use: lesson, stem: {en: Why}, options: []}]",
    "sentences/lesson_42.yaml": """
        tie.hint_1: {en: Pull, es: Tirá}
        term.knot: {en: reef knot, es: nudo llano}
        term.knot_is: {en: It holds, es: Aguanta}
    """,
    "exercises.py": """
        from ovillo.exercises.exercise import Exercise
        def tie(): pass
        EXERCISES = [Exercise("42", tie, list)]
    """,
    "view.py": """
        from ovillo.ui.showing import view_of
        view_of.register(complex, lambda thing: "a picture")
    """,
}
USE_IT = """
from ovillo import lab
from ovillo.exercises.registry import find
lab.start("en")
print(find("tie").hints(), lab.show(1j), lab.quiz("42").current.id)
print("42_knots.ipynb" in lab.glossary().html, "Lesson 42: Knots" in str(lab.progress()))
"""


def test_a_new_lesson_is_one_folder(tmp_path):
    shutil.copytree(PACKAGE, tmp_path / "ovillo")
    for name, text in NEW_LESSON.items():
        (path := Path(tmp_path, "ovillo/lessons/l42_knots", name)).parent.mkdir(exist_ok=True)
        path.write_text(textwrap.dedent(text), encoding="utf-8")
    done = subprocess.run(
        [sys.executable, "-c", USE_IT], cwd=tmp_path, capture_output=True, text=True
    )
    assert done.stdout == "['Pull'] a picture knots-01\nTrue True\n", done.stderr


def test_no_class_name_means_two_things():
    ours = (path for path in PACKAGE.rglob("*.py") if "_data" not in path.parts)  # a wheel has it
    code = "".join(path.read_text(encoding="utf-8") for path in ours)
    names = Counter(re.findall(r"^class ([A-Z]\w*)\b(?!\(\w+\.\1\))", code, re.MULTILINE))
    assert [name for name, count in names.items() if count > 1] == []
