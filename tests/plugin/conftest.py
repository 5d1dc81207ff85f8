import shutil

import pytest

from ovillo.plugin.folder import write_plugin
from ovillo.translation import speaking
from tests.plugin.hooked import Hooked

FILES = {
    "pagos/tarifas.go": "package pagos\n\nconst HoldMinutes = 23\n\nfunc Refund(n int) int {\n"
    "\treturn n - HoldMinutes\n}\n",
    "pagos/año.go": "package pagos\n\nconst LeapDays = 366\n",
    "pagos/largo.go": "".join(f"// needle number {n} of a long file\n" for n in range(1, 601)),
}


@pytest.fixture
def repo(tmp_path):
    """Not Python, and in a path with spaces and accents."""
    root = tmp_path.resolve() / "código viejo"
    for name, text in FILES.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text, encoding="utf-8")
    (root / ".git").mkdir()
    return root


@pytest.fixture(scope="session")
def written(tmp_path_factory):
    with speaking("en"):
        return write_plugin(tmp_path_factory.mktemp("plugin"))


@pytest.fixture
def plugin(written, tmp_path):
    return shutil.copytree(written, tmp_path / "mi plugín")


@pytest.fixture
def blind(plugin, repo, tmp_path, monkeypatch):
    """A session that has been shown nothing."""
    for name in ("HOME", "CLAUDE_CONFIG_DIR"):
        monkeypatch.setenv(name, str(tmp_path))
    monkeypatch.setenv("CLAUDE_PLUGIN_DATA", str(tmp_path / "data"))
    return Hooked(plugin, repo)


@pytest.fixture
def hooks(blind):
    """A session that has read every file."""
    blind.read(*FILES)
    return blind
