"""Two small exercises, and ways to make hand-ins for them. Children import this, so it is light."""

import io
import json
import zipfile

from ovillo.exercises.exercise import Case, Exercise
from ovillo.exercises.notebook import digest


def double(number):
    return 2 * number


def shout(word):
    return word.upper()


def double_cases(rng):
    for number in rng.sample(range(3, 999), 3):
        yield Case("a number", (number,), expected=2 * number)


def shout_cases(rng):
    for word in rng.sample(["refund", "ledger", "booking", "fare"], 3):
        yield Case("a word", (word,), expected=word.upper())


EXERCISES = [
    Exercise("00", double, double_cases, seconds=1),
    Exercise("01", shout, shout_cases, core=False, seconds=1),
]
DOUBLE = "def double(number):\n    return number + number"
SHOUT = "def shout(word):\n    return word.upper()"
WRONG_DOUBLE = "def double(number):\n    return number + 2"
STUB_DOUBLE = "def double(number):\n    ..."
STUB_SHOUT = "def shout(word):\n    ..."


def notebook(*sources, language="en", lesson="00", outputs=(), course=()):
    """`course` is cells that the kit wrote, which come first."""
    course = ["from ovillo import lab\nlab.start('en')", *course]
    cells = [
        {
            "cell_type": "code",
            "source": source.splitlines(keepends=True),
            "metadata": {},
            "outputs": list(outputs),
        }
        for source in (*course, *sources)
    ]
    edition = " ".join(map(digest, course))
    metadata = {"ovillo": {"lesson": lesson, "language": language, "edition": edition}}
    return json.dumps({"cells": cells, "metadata": metadata, "nbformat": 4, "nbformat_minor": 4})


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
    return path


def zipped(path, name, *sources, files=None, **cover):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(as_zip(signed(name, *sources, files=files, **cover)))
    return path


def signed(name, *sources, files=None, **cover):
    """What `ovillo submit` puts in its zip, as a tree."""
    usual = {"made": "2026-03-01T10:00:00+00:00", "exercises": ["of today"]}
    cover = json.dumps({"format": 1, "name": name, **usual, **cover})
    return {"handin.json": cover, **(files or {"en/00_start.ipynb": notebook(*sources)})}


def seated(download, roster=(), tell=print):
    """The rows of those who handed something in."""
    from ovillo.classroom.seating import seats_in

    return [each for each in seats_in(download, tuple(roster), tell=tell) if each.hand_ins]


def as_zip(tree):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for file, content in flattened(tree):
            archive.writestr(file, content)
    return packed.getvalue()


def flattened(tree, above=""):
    """A tree maps names to texts or to trees. A tree whose name ends in `.zip` is zipped."""
    for name, content in tree.items():
        if isinstance(content, str):
            yield above + name, content.encode()
        elif name.endswith(".zip"):
            yield above + name, as_zip(content)
        else:
            yield from flattened(content, f"{above}{name}/")


def plant(folder, tree):
    for file, content in flattened(tree):
        (folder / file).parent.mkdir(parents=True, exist_ok=True)
        (folder / file).write_bytes(content)
    return folder
