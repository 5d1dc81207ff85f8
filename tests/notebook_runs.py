"""Run All, as a new learner whose progress is this test's."""

from nbclient import NotebookClient

from new_learner import environment
from ovillo.workspace import home


def run(notebook, folder, **settings):
    (folder / "work").mkdir()
    learner = environment(folder) | {"OVILLO_HOME": str(home())} | settings
    NotebookClient(notebook, timeout=1200).execute(cwd=str(folder / "work"), env=learner)
    return notebook
