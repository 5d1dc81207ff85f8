"""Real JupyterLab in headless Chromium, for the browser tests and for screenshots."""

import json
import os
import re
import secrets
import shutil
import socket
import subprocess
import sys
import time
import urllib.request
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from urllib.parse import quote

import psutil
from playwright.sync_api import Browser, Locator, Route, sync_playwright

from new_learner import environment

OVILLO_LAB = (sys.executable, "-m", "ovillo", "lab")
PLAIN_LAB = (sys.executable, "-m", "jupyterlab", "--allow-root")
PATIENCE = 120  # seconds, for a busy machine

_BROWSERS = ("chromium", "chromium-browser", "google-chrome", "chrome")
_QUIET = [
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
_PANEL = "window.jupyterapp?.shell.currentWidget"
_RUN_CELL = """([holding, replacement]) => {
  const notebook = jupyterapp.shell.currentWidget.content
  notebook.activeCellIndex = notebook.widgets.findIndex(
    ({model}) => model.type === 'code' && model.sharedModel.getSource().includes(holding))
  if (replacement) notebook.activeCell.model.sharedModel.setSource(replacement)
  jupyterapp.commands.execute('notebook:run-cell')
  return notebook.activeCellIndex
}"""
_OVERLAPS = """root => {
  const lines = [], walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT)
  while (walker.nextNode()) {
    const node = walker.currentNode, parent = node.parentElement, text = node.data.trim()
    if (!text || !parent.closest('.jp-OutputArea-output') || !parent.checkVisibility()) continue
    const range = document.createRange()
    range.selectNodeContents(node)
    for (const box of range.getClientRects()) lines.push({node, text, box})
  }
  const shared = (a, b, from, to) => Math.min(a[to], b[to]) - Math.max(a[from], b[from])
  return lines.flatMap((a, n) => lines.slice(n + 1)
    .filter(b => a.node !== b.node && shared(a.box, b.box, 'left', 'right') > 3
                                   && shared(a.box, b.box, 'top', 'bottom') > 4)
    .map(b => [a.text, b.text]))
}"""


def find_chromium() -> str | None:
    """The browser named by `CHROMIUM`, or else one on the PATH."""
    return next(filter(None, map(shutil.which, (os.environ.get("CHROMIUM", ""), *_BROWSERS))), None)


@contextmanager
def chromium() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium(), args=_QUIET)
        try:
            yield browser
        finally:
            browser.close()


@dataclass(frozen=True)
class Server:
    folder: Path
    address: str
    token: str
    log: Path

    def ask(self, path: str, method: str = "GET", body: object = None) -> Any:
        """Call the server's REST API, past any proxy."""
        headers = {"Authorization": f"token {self.token}"}
        data = None if body is None else json.dumps(body).encode()
        request = urllib.request.Request(f"{self.address}/{path}", data, headers, method=method)
        opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        with opener.open(request, timeout=PATIENCE) as response:
            return json.loads(response.read() or "null")

    def stop_kernels(self) -> None:
        for session in self.ask("api/sessions"):
            self.ask(f"api/sessions/{session['id']}", "DELETE")


@contextmanager
def serve(
    folder: Path, scratch: Path, command: Sequence[str] = OVILLO_LAB, dark: bool = False
) -> Iterator[Server]:
    """Start `command` on `folder` as a new learner, whose settings and progress go in `scratch`."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    server = Server(folder, f"http://127.0.0.1:{port}", secrets.token_hex(16), scratch / "lab.log")
    variables = environment(scratch) | {"JUPYTER_TOKEN": server.token}
    _configure(variables, dark)
    with server.log.open("wb") as log:
        process = psutil.Popen(
            [*command, str(folder), "--no-browser", f"--port={port}"],
            cwd=scratch,
            env=variables,
            stdin=subprocess.DEVNULL,
            stdout=log,
            stderr=log,
        )
    try:
        _wait_for(server, process)
        yield server
    finally:
        with suppress(psutil.NoSuchProcess):
            for member in [*process.children(recursive=True), process]:
                with suppress(psutil.NoSuchProcess):
                    member.kill()
        process.wait()


def _configure(variables: dict[str, str], dark: bool) -> None:
    """Only what driving the page needs. Keeping Lab quiet and offline is the kit's job."""
    settings = Path(variables["JUPYTERLAB_SETTINGS_DIR"]) / "@jupyterlab"
    files = {
        Path(variables["JUPYTER_CONFIG_DIR"]) / "jupyter_server_config.json": {
            "LabApp": {"expose_app_in_browser": True}
        },
        settings / "notebook-extension/tracker.jupyterlab-settings": {"windowingMode": "none"},
        settings / "apputils-extension/themes.jupyterlab-settings": {"theme": _theme(dark)},
    }
    for path, content in files.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(json.dumps(content), encoding="utf-8")


def _theme(dark: bool) -> str:
    return "JupyterLab Dark" if dark else "JupyterLab Light"


def _wait_for(server: Server, process: psutil.Popen) -> None:
    deadline = time.monotonic() + PATIENCE
    while process.poll() is None and time.monotonic() < deadline:
        with suppress(OSError):
            server.ask("api/status")
            return
        time.sleep(0.1)
    raise RuntimeError(f"JupyterLab did not start:\n{server.log.read_text(encoding='utf-8')}")


class Lab:
    """One browser tab. A request to another host is refused and listed in `outside_requests`."""

    def __init__(self, browser: Browser, server: Server, height: int = 1600) -> None:
        self.server = server
        self.outside_requests: list[str] = []
        self.page = browser.new_page(viewport={"width": 1280, "height": height})
        self.page.set_default_timeout(PATIENCE * 1000)
        self.page.route(re.compile(f"^(?!{re.escape(server.address)}/)"), self._refuse)
        self._path = ""

    @property
    def notebook(self) -> Locator:
        return self.page.locator(".jp-NotebookPanel:visible .jp-Notebook")

    def open(self, path: str, kernel: bool = True) -> None:
        """Open a notebook by its path in the workspace, and wait for its kernel if asked."""
        self._path = path
        layout = f"lab/workspaces/w{secrets.token_hex(4)}"
        self.page.goto(
            f"{self.server.address}/{layout}/tree/{quote(path)}?token={self.server.token}"
        )
        self.page.wait_for_function(f"() => {_PANEL}?.context?.isReady")
        self.page.locator("#jupyterlab-splash").wait_for(state="detached")
        self.page.evaluate(
            "async () => { await jupyterapp.restored; jupyterapp.shell.collapseLeft() }"
        )
        self.page.wait_for_function(
            f"() => {_PANEL}.content.widgets.every(c => c.node.isConnected)"
        )
        if kernel:
            self.wait_until_idle()

    def command(self, name: str, **arguments: object) -> None:
        script = "async ([name, args]) => { await jupyterapp.commands.execute(name, args) }"
        self.page.evaluate(script, [name, arguments])

    def run_all(self) -> None:
        self.page.evaluate("() => { jupyterapp.commands.execute('notebook:run-all-cells') }")
        self.wait_until_idle(seconds=600)

    def run_cell(self, holding: str, replaced_by: str = "", interrupt: bool = False) -> str:
        """Run the first code cell that holds a text, and give what it shows."""
        index = self.page.evaluate(_RUN_CELL, [holding, replaced_by])
        if interrupt:
            self.page.wait_for_timeout(2000)
            self.command("notebook:interrupt-kernel")
        self.wait_until_idle()
        cell = self.notebook.locator(".jp-Cell").nth(index)
        return cell.locator(".jp-OutputArea").first.text_content() or ""

    def wait_until_idle(self, seconds: float = PATIENCE) -> None:
        """Until no cell is running or queued, and every widget has been drawn."""
        self.page.wait_for_timeout(200)
        self.page.wait_for_function(
            f"""() => {_PANEL}.sessionContext.session?.kernel?.status === 'idle'
                && {_PANEL}.content.widgets.every(cell => cell.model.executionState !== 'running')
                && !{_PANEL}.node.textContent.includes('Loading widget...')""",
            timeout=seconds * 1000,
            polling=200,
        )

    def set_theme(self, dark: bool) -> None:
        self.command("apputils:change-theme", theme=_theme(dark))
        self.page.locator(f"body[data-jp-theme-name='{_theme(dark)}']").wait_for(state="attached")
        self.page.locator("#jupyterlab-splash").wait_for(state="detached")

    def save(self) -> None:
        self.page.evaluate(f"async () => {{ await {_PANEL}.context.save() }}")

    def restart_kernel(self) -> None:
        self.page.evaluate(f"async () => {{ await {_PANEL}.sessionContext.restartKernel() }}")
        self.wait_until_idle()

    def reopen(self) -> None:
        """Come back the next day: the file as it was saved, and a new kernel."""
        self.page.goto("about:blank")
        self.server.stop_kernels()
        self.open(self._path)

    def errors(self) -> list[str]:
        """Tracebacks, anything on stderr, and widgets that could not be drawn."""
        failed = (
            "[data-mime-type$='.error'], [data-mime-type$='.stderr'], .jupyter-widgets-error-widget"
        )
        widgets = self.notebook.get_by_text("Error displaying widget")
        return self.notebook.locator(failed).or_(widgets).all_text_contents()

    def overlapping_text(self) -> list[list[str]]:
        """Pairs of texts in the outputs that are drawn one over the other."""
        pairs: list[list[str]] = self.notebook.evaluate(_OVERLAPS)
        return pairs

    def close(self) -> None:
        self.page.context.close()
        self.server.stop_kernels()

    def _refuse(self, route: Route) -> None:
        self.outside_requests.append(route.request.url)
        route.abort()
