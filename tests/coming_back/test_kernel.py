import pytest

from ovillo.coming_back.kernel import explanation
from ovillo.exercises.notebook import Notebook

CELLS = ("from ovillo import lab", "agent = lab.new_agent()\nagent", "agent.ask('?')", "later = 1")
LESSON = Notebook("01.ipynb", CELLS, "01", "es")


@pytest.mark.parametrize(
    ("name", "run", "said"),
    [
        ("lab", CELLS[1:2], "la que empieza con `from ovillo import lab`"),
        ("agent", CELLS[:3], "que falló o se interrumpió: la que empieza con `agent = lab"),
        ("agent", CELLS[2:3], "la que empieza con `agent = lab.new_agent()`"),
        ("agent", ["agent.trace  # a new cell"], "Ejecutar todo por encima"),
    ],
)
def test_it_names_the_cell_that_was_skipped(name, run, said):
    assert said in explanation(NameError(name=name), LESSON, list(run))


@pytest.mark.parametrize(
    ("name", "lesson", "run"),
    [
        ("agnet", LESSON, CELLS[2:3]),
        ("agent", LESSON, CELLS[:2]),
        ("later", LESSON, CELLS[2:3]),
        ("lab", Notebook("mine.ipynb", CELLS), CELLS[1:2]),
        ("lab", None, CELLS[1:2]),
    ],
)
def test_any_other_error_keeps_its_traceback(name, lesson, run):
    assert explanation(NameError(name=name), lesson, list(run)) == ""
