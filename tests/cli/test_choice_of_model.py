"""Every command, with a key and a server's address in the environment."""

import subprocess
import sys

import pytest
import typer

from new_learner import environment
from ovillo.cli.main import app_with
from ovillo.lab import example_session
from ovillo.workspace import make_workspace

pytestmark = pytest.mark.slow

COMMANDS = {
    "init": ["init", "course"],
    "update": ["update", "course"],
    "diagnose": ["diagnose", str(example_session("tidy"))],
    "plugin": ["plugin", "plugin"],
    "doctor": ["doctor"],
    "search": ["search", "FareHold"],
    "cite": ["cite", "claims.md"],
    "compare": ["compare"],
    "explore": ["explore", "--state", "run"],
    "quiz": ["quiz", "export", "--format", "json", "--out", "bank.json"],
    "submit": ["submit", "workspace", "--name", "Student", "--out", "class/student.zip"],
    "grade": ["grade", "class", "--out", "marks.csv"],
}
SERVERS = {"lab": ["lab", "--no-browser", "--port", "0"], "serve": ["serve", "--port", "0"]}
OWN_SERVER = ["audit"]  # tests/audit shows that no key or address reaches the audited program
OVILLO = [sys.executable, "-m", "ovillo"]


def run_command(arguments, folder, settings):
    done = subprocess.run(
        [*OVILLO, *arguments],
        cwd=folder,
        env=environment(folder) | settings,
        capture_output=True,
        encoding="utf-8",
    )
    assert done.returncode == 0, done.stderr
    return done


class TestWithNoModelChosen:
    """Runs are small, to be quick. The choice of model does not depend on their size."""

    @pytest.fixture
    def settings(self, api):
        return api.settings | {"OVILLO_SIZE": "small"}

    def test_every_command_is_listed_here(self):
        assert set(typer.main.get_command(app_with()).commands) == {
            *COMMANDS,
            *SERVERS,
            *OWN_SERVER,
        }

    def test_no_command_contacts_the_address(self, api, settings, tmp_path):
        make_workspace(tmp_path / "workspace")
        (tmp_path / "claims.md").write_text("See README.md:1.", encoding="utf-8")
        for name, arguments in COMMANDS.items():
            run_command(arguments, tmp_path, settings)
            assert api.connections == 0, name

    @pytest.mark.parametrize("name", SERVERS)
    def test_no_server_contacts_the_address(self, name, api, settings, tmp_path):
        with subprocess.Popen(
            [*OVILLO, *SERVERS[name]],
            cwd=tmp_path,
            env=environment(tmp_path) | settings,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
        ) as server:
            listening = any(b"http://127.0.0.1" in line for line in server.stdout)
            server.terminate()
        assert listening
        assert api.connections == 0


class TestOnClaude:
    @pytest.fixture
    def settings(self, api):
        return api.settings | {"OVILLO_MODEL": "claude", "OVILLO_SIZE": "small"}

    @pytest.mark.parametrize("name", ["compare", "explore"])
    def test_a_command_runs_after_showing_its_estimate(self, name, api, settings, tmp_path):
        done = run_command(COMMANDS[name], tmp_path, settings)

        assert "cost roughly" in done.stderr
        assert api.rejected == []
        assert 0 < api.billed <= 1
        assert api.key not in done.stdout + done.stderr
        assert api.files_holding_the_key(tmp_path) == []
