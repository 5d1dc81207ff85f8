"""Install the kit on a Windows Python under Wine, and run the everyday tests and the audit there.

python tools/wine.py FOLDER                   all three
python tools/wine.py FOLDER ARGUMENT ...      only `python start.py ARGUMENT ...`

It needs x86-64 Linux with wine, binutils and micromamba. FOLDER takes about 2 GB. A second run
reuses its Python and its wheels, and with an ARGUMENT its install too. The Windows user is José
Pérez, so the kit, the home and every temporary folder have an accent and a space in their paths.
"""

import os
import shutil
import subprocess
import sys
import time
import tomllib
from pathlib import Path
from tempfile import TemporaryDirectory

ROOT = Path(__file__).resolve().parents[1]
USER = "José Pérez"
PYTHON = "3.11"  # from 3.12 it asks WMI about the system, which aborts Wine 8
#: pip reads a requirement's markers for the system that it runs on, so it would miss these.
ONLY_ON_WINDOWS = ("colorama", "pywinpty", "tzdata")
#: Wine 8 refuses these options, and `anthropic` sets each one that Python knows.
NO_KEEPALIVE = "import socket\ndel socket.TCP_KEEPIDLE, socket.TCP_KEEPINTVL, socket.TCP_KEEPCNT\n"
#: Four would open dialogs. The last is a process that Wine would consult at every `os.stat`.
TURNED_OFF = "mscoree,mshtml,winemenubuilder.exe,winedbg.exe,mountmgr.sys"
EXPLORER = "my explorer"  # a reference program, beside a copy of the techniques
AUDIT = ("audit", "--timeout", "300", "--", "python", f"{EXPLORER}/explorer.py")  # Wine is slow
STEPS = (("doctor",), ("test",), AUDIT)


class Windows:
    """A Wine prefix, with a Python, the wheels that it will need, and a copy of the checkout."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.drive = folder / "prefix" / "drive_c"
        self.kit = self.drive / "users" / USER / "ovillo"

    def run(self, *command: str) -> int:
        """With none of this shell's variables, and through a pipe: Wine 8 has no usable console."""
        variables = {
            "PATH": os.defpath + os.pathsep + os.environ["PATH"],
            "LANG": "C.UTF-8",
            "USER": USER,
            "HOME": str(self.folder),
            "WINEPREFIX": str(self.drive.parent),
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": f"{TURNED_OFF}=",
            "WINEPATH": r"C:\Python",
            "PIP_NO_INDEX": "1",
            "PIP_FIND_LINKS": r"C:\wheels",
        }
        with subprocess.Popen(
            ["wine", *command],
            cwd=self.kit if self.kit.exists() else self.folder,
            env=variables,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
        ) as process:
            for line in process.stdout or ():
                print(line, end="", flush=True)
        return process.returncode

    def set_up(self) -> None:
        self.folder.mkdir(parents=True, exist_ok=True)
        if not (self.drive / "Python").exists():
            self.run("winecfg", "-v", "win10")
            self._add_random_numbers()
            self._add_python()
        (self.drive / "Python/Lib/sitecustomize.py").write_text(NO_KEEPALIVE, "ascii")
        self._download_wheels()
        self._copy_checkout()

    def _add_random_numbers(self) -> None:
        """Wheels built from Rust need a library that Wine 8 lacks. This one passes the call on."""
        exports = "LIBRARY bcryptprimitives\nEXPORTS\nProcessPrng = advapi32.SystemFunction036\n"
        library = self.drive / "windows/system32/bcryptprimitives.dll"
        with TemporaryDirectory() as scratch:
            Path(scratch, "forward.def").write_text(exports, "ascii")
            Path(scratch, "empty.s").write_text("ret\n", "ascii")
            call("as", "-o", "empty.o", "empty.s", cwd=scratch)
            call("objcopy", "--output-target", "pe-x86-64", "empty.o", cwd=scratch)
            link = ("ld", "-m", "i386pep", "--shared", "--entry", "0", "-o", library)
            call(*link, "empty.o", "forward.def", cwd=scratch)

    def _add_python(self) -> None:
        """conda-forge's build, laid out so that it runs with no activation."""
        draft = self.drive / "Python.draft"
        shutil.rmtree(draft, ignore_errors=True)
        os.environ["CONDA_OVERRIDE_WIN"] = "10"
        source = ("--platform", "win-64", "--override-channels", "--channel", "conda-forge")
        call("micromamba", "create", "--yes", "-q", "--prefix", draft, *source, f"python={PYTHON}")
        shutil.rmtree(draft / "lib", ignore_errors=True)  # Windows could not tell it from `Lib`
        for library in draft.glob("Library/bin/*.dll"):
            shutil.copy(library, draft / "DLLs")
        draft.rename(self.drive / "Python")

    def _download_wheels(self) -> None:
        """Here, so that nothing under Wine needs the network, a proxy or a certificate."""
        project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
        extras = project["optional-dependencies"]
        wanted = [*project["dependencies"], *extras["notebook-test"], *extras["test"]]
        wanted = [line for line in wanted if not line.startswith("ovillo")]
        listed = self.drive / "wheels" / "downloaded.txt"
        pins = (ROOT / "constraints.txt").read_text("utf-8")
        if listed.exists() and listed.read_text("utf-8") == pins:
            return
        target = ("--platform", "win_amd64", "--python-version", PYTHON, "--only-binary", ":all:")
        pip = (sys.executable, "-m", "pip", "download", "-q", "--dest", listed.parent, *target)
        call(*pip, "-c", "constraints.txt", *wanted, "editables", *ONLY_ON_WINDOWS)
        listed.write_text(pins, "utf-8")

    def _copy_checkout(self) -> None:
        """What git would give a learner, with the edits that are not committed yet."""
        for old in self.kit.glob("*"):
            if old.is_dir() and old.name != ".venv":
                shutil.rmtree(old)
        listing = ("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard")
        for name in os.fsdecode(subprocess.check_output(listing, cwd=ROOT)).split("\0"):
            if (ROOT / name).is_file():
                (self.kit / name).parent.mkdir(parents=True, exist_ok=True)
                shutil.copy2(ROOT / name, self.kit / name)
        shutil.copytree(self.kit / "projects/api", self.kit / EXPLORER)
        shutil.copytree(self.kit / "lib/ovillo/techniques", self.kit / EXPLORER / "techniques")


def call(*command: str | Path, cwd: str | Path = ROOT) -> None:
    subprocess.run(command, cwd=cwd, check=True)


def main(folder: str, *arguments: str) -> None:
    if missing := [name for name in ("wine", "ld", "micromamba") if not shutil.which(name)]:
        sys.exit(f"Install these first: {', '.join(missing)}")
    windows = Windows(Path(folder).resolve())
    if not arguments:
        shutil.rmtree(windows.kit, ignore_errors=True)  # so that the install is a first one
    windows.set_up()
    failed = []
    for step in [arguments] if arguments else STEPS:
        print("== python start.py", *step, flush=True)
        began = time.monotonic()
        if windows.run("python", "start.py", *step):
            failed.append(step[0])
        print(f"== {time.monotonic() - began:.0f} s", flush=True)
    if failed:
        sys.exit(f"Failed under Wine: {', '.join(failed)}")


if __name__ == "__main__":
    main(*sys.argv[1:]) if sys.argv[1:] else sys.exit(__doc__)
