import os
import pickle
import subprocess
import sys
import unicodedata
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest

from ovillo.codebase import disk
from ovillo.codebase import repo as repo_module
from ovillo.codebase.repo import MissingFile, OutsideRepo, Repo, SkippedFile, TooLarge
from ovillo.errors import OvilloError
from ovillo.techniques.reading import LARGEST_FILE
from tests.systems import link_folder, needs_git, needs_junctions, windows_lacks

HEADING = "-----BEGIN RSA " + "PRIVATE KEY-----"


@pytest.fixture(params=["disk", "snapshot"])
def view(request):
    """A snapshot must answer exactly as the folder does."""
    return lambda repo: repo if request.param == "disk" else repo.scratch()


def test_untidy_files_read_like_clean_ones(untidy, view):
    repo = view(untidy)
    assert repo.files() == ["export.sql", "facturación vieja/cobros.py", "rates.py"]
    assert repo.lines("rates.py")[0] == "HOLD_MINUTES = 23"
    assert repo.lines("export.sql") == ["-- export", "SELECT HOLD_MINUTES FROM settings;"]
    cobros = repo.lines("facturación vieja/cobros.py")
    assert (cobros[1], cobros[5]) == ("# Cálculo de la comisión", "class CobroTardio:")


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ("", []),
        ("\n", [""]),
        ("a", ["a"]),
        ("a\n\n", ["a", ""]),
        ("a\rb\r\nc\n", ["a", "b", "c"]),
        ("a\fb\x85c\u2028d\n", ["a\fb\x85c\u2028d"]),
    ],
)
def test_lines_are_numbered_as_in_an_editor(make_repo, text, lines):
    assert make_repo({"a.txt": text}).lines("a.txt") == lines


@pytest.mark.parametrize("under", ["a", "a/", "./a", "a\\", "ab/../a"])
def test_under_is_a_folder_and_not_a_prefix(make_repo, view, under):
    repo = view(make_repo({"a/x.py": "", "a/b/y.py": "", "ab/z.py": "", "a.py": ""}))
    assert repo.files(under) == ["a/b/y.py", "a/x.py"]
    assert repo.files("a.py") == ["a.py"]


def test_a_full_path_inside_the_repo_is_read(untidy):
    assert untidy.text(str(untidy.root / "rates.py")) == untidy.text("rates.py")
    assert untidy.files(str(untidy.root)) == untidy.files(".") == untidy.files()


def test_an_accent_stored_decomposed_is_found_as_typed(make_repo, view):
    repo = view(make_repo({unicodedata.normalize("NFD", "año.py"): "x"}))
    assert repo.text("año.py") == "x"


@pytest.mark.parametrize("path", ["../beside.txt", "a/../../beside.txt", "..\\x", "C:\\x", "~/x"])
def test_paths_that_lead_out_are_refused(untidy, view, path):
    (untidy.root.parent / "beside.txt").write_text("private", encoding="utf-8")
    with pytest.raises(OutsideRepo):
        view(untidy).text(path)


def test_a_sibling_with_a_longer_name_is_outside(untidy):
    with pytest.raises(OutsideRepo):
        untidy.text(f"{untidy.root}2/rates.py")


@pytest.mark.parametrize("path", ["no.py", "rates.py/x", "facturación vieja", "", "a\0b", "\ud800"])
def test_what_is_not_a_file_is_missing(untidy, view, path, language):
    with pytest.raises(MissingFile):
        view(untidy).text(path)


def test_the_root_must_be_a_folder(untidy):
    for root in (untidy.root / "rates.py", untidy.root / "nowhere"):
        with pytest.raises(OvilloError, match="is not a folder"):
            Repo(root)


def test_what_is_skipped_is_counted_and_cannot_be_read(make_repo, view, language):
    unread = {
        "build/out.py": "",
        "debug.log": "",
        "node_modules/left/index.js": "",
        "my-env/pyvenv.cfg": "",
        ".env": "TOKEN=1",
        "deploy/.ENV.production": "TOKEN=1",
        "deploy/id_ed25519": "",
        ".aws/config": "",
        "deploy/account.json": f'{{"key": "{HEADING}\\n{"Ab1+" * 16}"}}',
        "notes.txt": f"{HEADING}\nProc-Type: 4,ENCRYPTED\n\n{'Ab1+' * 16}\n".encode("utf-16"),
        "logo.png": b"\x89PNG\0\0",
        "late.dat": b"x" * 10_000 + b"\0",
        "dump.sql": "x" * (LARGEST_FILE + 1),
        "__pycache__/a.pyc": b"\0",
        ".git/config": "",
    }
    read = {
        ".gitignore": "build/\n*.log\n",
        "secrets.py": f"HEADING = '{HEADING}'\n",
        "venv/__init__.py": "",
    }
    repo = view(make_repo(unread | read))
    assert repo.files() == sorted(read)
    counts = {"ignored": 2, "dependencies": 2, "secret": 6, "binary": 2, "too_large": 1}
    assert repo.skipped() == counts
    for path in unread:
        with pytest.raises(SkippedFile):
            repo.text(path)


@needs_git
@pytest.mark.parametrize(
    "rules",
    [
        "*.log\n!keep.log",
        "/a.py\nbuild",
        "build/\n!build/keep.log",
        "build/*\n!build/keep.log",
        "build/**\n!build/keep.log",
        "build/**/\n",
        "*\n!*/\n!*.py",
        "/*\n!/src",
        "*.log\n!src/",
        "*.py\n!src",
        "src/**/b.py\r\n# a.py\r\n",
        "**/build/*.log",
        "!\n[\nx\\\n[z-a]\na.py  ",
    ],
)
def test_ignore_files_mean_what_they_mean_to_git(make_repo, rules):
    names = "a.py x.log keep.log build/a.py build/keep.log build/deep/c.py src/a.py src/y.log"
    files = dict.fromkeys([*names.split(), "src/build/z.log", "src/in/b.py", "src/in/x.log"], "")
    repo = make_repo(files | {".gitignore": rules, "src/in/.gitignore": "!x.log\n", "mine": ""})
    git = ["git", "-C", repo.root, "-c", f"core.excludesFile={os.devnull}"]
    subprocess.run([*git, "init", "-q"], check=True)
    make_repo({".git/info/exclude": "mine\n"})
    listed = subprocess.check_output([*git, "ls-files", "-o", "--exclude-standard"], text=True)
    assert repo.files() == sorted(listed.split())


@pytest.mark.parametrize(
    ("rules", "read"),
    [
        ("local_settings.py\n", "a.py keys/b.txt"),
        ("/apps/shop/keys\n/a.py\n", "a.py local_settings.py"),
        ("*\n!*/\n!a.py\n", "a.py"),
        ("apps/\nlocal_settings.py\n", "a.py keys/b.txt"),
        ("*\n", "a.py keys/b.txt local_settings.py"),
        ("apps/shop/*\nlocal_*\n", "a.py keys/b.txt"),
    ],
)
@pytest.mark.parametrize("name", [".gitignore", ".git/info/exclude"])
def test_a_subfolder_heeds_the_ignore_files_of_its_work_tree(make_repo, name, rules, read):
    inside = ("a.py", "b.log", "keys/b.txt", "local_settings.py")
    files = {f"top/apps/shop/{path}": "" for path in inside} | {"top/.git/HEAD": ""}
    others = {".gitignore": "a.py", f"top/{name}": rules, "top/apps/.gitignore": "shop/*.log"}
    assert Repo(make_repo(files | others).root / "top/apps/shop").files() == read.split()


def test_ignore_files_above_the_root_do_not_apply_outside_git(make_repo):
    outer = make_repo({".gitignore": "*", "inner/a.py": ""})
    assert Repo(outer.root / "inner").files() == ["a.py"]


@needs_junctions
def test_a_linked_folder_is_not_entered(make_repo, view):
    outer = make_repo({"shop/a.py": "", "private/b.py": ""}).root
    link_folder(outer / "shop/out", outer / "private")
    link_folder(outer / "shop/loop", outer / "shop")
    repo = view(Repo(outer / "shop"))
    assert (repo.files(), repo.skipped()) == (["a.py"], {"link": 1, "outside": 1})


@windows_lacks("FIFO that lies in a folder, nor a name with a backslash or a line break")
def test_links_and_pipes_are_never_opened(make_repo, view):
    folder = make_repo({"a.py": "", ".env": "TOKEN=1", "back\\slash": "", "two\nlines": ""})
    (folder.root.parent / "beside.txt").write_text("private", encoding="utf-8")
    links = {"loop": ".", "self": "self", "alias": ".env", "out": "../beside.txt", "up": ".."}
    for name, target in links.items():
        (folder.root / name).symlink_to(target)
    os.mkfifo(folder.root / "pipe")
    repo = view(folder)
    assert repo.files() == ["a.py"]
    assert repo.skipped() == {"secret": 1, "link": 3, "outside": 2, "unreadable": 3}
    for path, refusal in {"out": OutsideRepo, "up/beside.txt": OutsideRepo}.items():
        with pytest.raises(refusal):
            repo.text(path)
    with pytest.raises(SkippedFile):
        repo.text("alias")


def test_a_file_that_cannot_be_opened_is_counted(make_repo, monkeypatch):
    def guarded(path, mode):
        if path.endswith(b"locked.py"):
            raise PermissionError
        return open(path, mode)  # noqa: PTH123

    monkeypatch.setattr(disk, "open", guarded, raising=False)
    repo = make_repo({"a.py": "", "locked.py": ""})
    assert (repo.files(), repo.skipped()) == (["a.py"], {"unreadable": 1})


@pytest.mark.parametrize("step", [-1, 2], ids=["remembered", "just written"])
def test_edits_are_seen(make_repo, monkeypatch, step):
    monkeypatch.setattr(disk, "CLOCK_STEP_SECONDS", step)
    repo = make_repo({"a.py": "X = 23", "b.py": "", "c.py": ""})
    os.utime(repo.root / "a.py", (1, 1))
    assert repo.text("a.py") == "X = 23"
    assert repo.files() == ["a.py", "b.py", "c.py"]
    make_repo({"a.py": "X = 45", "d.py": "", ".ignore": "c.py\n.ignore"})
    (repo.root / "b.py").unlink()
    assert repo.texts() == {"a.py": "X = 45", "d.py": ""}


def test_an_edit_within_one_tick_of_the_clock_is_seen(make_repo, monkeypatch):
    repo = make_repo({"a.py": "X = 23"})
    frozen = os.lstat(repo.root / "a.py")
    monkeypatch.setattr(disk, "os", SimpleNamespace(**vars(os) | {"lstat": lambda _: frozen}))
    assert repo.text("a.py") == "X = 23"
    make_repo({"a.py": "X = 45"})
    assert repo.text("a.py") == "X = 45"


@pytest.mark.parametrize("limit", ["MAX_FILES", "MAX_CHARACTERS"])
def test_too_large_a_repo_is_refused(make_repo, monkeypatch, limit, language):
    monkeypatch.setattr(repo_module, limit, 2)
    assert len(make_repo({"a": "x", "b": "x"}).files()) == 2
    with pytest.raises(TooLarge):
        make_repo({"c": "x"}).files()


def test_the_checksum_follows_content_and_names(make_repo):
    repo = make_repo({"a/x.py": "1\r\n", "b/x.py": "1\n"})
    copy = repo.scratch()
    assert copy.checksum() == repo.checksum()
    assert repo.checksum("a") != repo.checksum("b")
    copy.write("a/x.py", "1\n")
    copy.write("b/x.py", "2\n")
    assert copy.checksum("a") == repo.checksum("a")
    assert copy.checksum("b") != repo.checksum("b")


def test_a_snapshot_and_its_folder_do_not_see_each_other(untidy):
    copy = untidy.scratch()
    copy.write("new/a.py", "A = 1\r\n")
    copy.scratch().write("new/a.py", "A = 2")
    (untidy.root / "rates.py").unlink()
    assert copy.lines("new/a.py") == ["A = 1"]
    assert "rates.py" in copy.files()
    assert untidy.files() == ["export.sql", "facturación vieja/cobros.py"]


@pytest.mark.parametrize("path", ["../x.py", "", "facturación vieja", "rates.py/x.py"])
def test_a_snapshot_refuses_a_write_that_no_disk_could_hold(untidy, path):
    with pytest.raises(OvilloError):
        untidy.scratch().write(path, "")


def test_a_snapshot_is_copied_anywhere_but_into_its_source(untidy, tmp_path):
    copy = untidy.scratch()
    copy.write("rates.py", "HOLD_MINUTES = 45\n")
    assert copy.copy_to(tmp_path / "copy").texts() == copy.texts()
    for folder in (untidy.root, untidy.root / "inside"):
        with pytest.raises(OvilloError, match="never written to"):
            copy.copy_to(folder)
    assert untidy.lines("rates.py")[0] == "HOLD_MINUTES = 23"


def test_repos_survive_pickling(untidy):
    copy = untidy.scratch()
    copy.write("a.py", "A = 1")
    for repo in (untidy, copy):
        again = pickle.loads(pickle.dumps(repo))
        assert (type(again), again.texts()) == (type(repo), repo.texts())


def test_threads_share_a_snapshot(untidy):
    copy = untidy.scratch()

    def work(number):
        copy.write(f"new/{number}.py", "")
        return f"new/{number}.py" in copy.files()

    with ThreadPoolExecutor(8) as pool:
        assert all(pool.map(work, range(200)))
    assert len(copy.files("new")) == 200


def test_accents_in_paths_survive_an_ascii_locale(untidy):
    program = (
        "import sys; from ovillo.codebase.repo import Repo; print(ascii(Repo(sys.argv[1]).files()))"
    )
    locale = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    command = [sys.executable, "-c", program, untidy.root]
    output = subprocess.check_output(command, env=os.environ | locale, text=True)
    assert output.strip() == ascii(untidy.files())
