"""Try hub/jupyterhub_config.py for real: ten students log in and run lesson 01 at the same time.

    sudo /opt/ovillo/bin/python tools/hub_trial.py

Use the Python that the hub is installed in, with configurable-http-proxy on the PATH. The trial
has its own view of /etc, its own loopback network and its own process tree, so the accounts that
it makes exist nowhere else and nothing of it is left afterwards.
"""

import asyncio
import fcntl
import json
import os
import pwd
import secrets
import socket
import struct
import subprocess
import sys
import tempfile
import time
import uuid
from collections import Counter
from pathlib import Path

import httpx2
import nbformat
import psutil
from tornado.httpclient import HTTPRequest
from tornado.websocket import websocket_connect

from benchmark.grading import paste_solutions
from ovillo.exercises.registry import all_exercises
from ovillo.study import progress
from ovillo.syllabus import NOTEBOOKS

CONFIG = Path(__file__).resolve().parents[1] / "hub" / "jupyterhub_config.py"
ADDRESS = "127.0.0.1:8000"
LESSON = "01"
STUDENTS = [f"student{number}" for number in range(10)]
SOLVERS = STUDENTS[::2]
OUTSIDER = "visitor"
PASSWORDS = {name: secrets.token_hex(12) for name in [*STUDENTS, OUTSIDER]}
APART = ("unshare", "--mount", "--net", "--pid", "--fork", "--kill-child", "--mount-proc")


def require(held: object, what: str) -> None:
    if not held:
        raise RuntimeError(f"The trial failed: {what}")


def make_school(scratch: Path) -> None:
    for name in ("etc", "work", "homes", "hub"):
        (scratch / name).mkdir()
    layers = f"lowerdir=/etc,upperdir={scratch}/etc,workdir={scratch}/work"
    subprocess.run(["mount", "-t", "overlay", "overlay", "-o", layers, "/etc"], check=True)
    with socket.socket() as any_socket:  # `ip link set lo up`, where there is no `ip`
        fcntl.ioctl(any_socket, 0x8914, struct.pack("16sH22x", b"lo", 0x41))
    subprocess.run(["groupadd", "ovillo"], check=True)
    for name, password in PASSWORDS.items():
        groups = ["-G", "ovillo"] if name in STUDENTS else []
        subprocess.run(["useradd", "-lm", "-b", f"{scratch}/homes", *groups, name], check=True)
        subprocess.run(["chpasswd"], input=f"{name}:{password}".encode(), check=True)


def browser() -> httpx2.AsyncClient:
    return httpx2.AsyncClient(base_url=f"http://{ADDRESS}", timeout=300, trust_env=False)


async def wait_for(client: httpx2.AsyncClient, path: str) -> None:
    for _ in range(600):
        try:
            if (await client.get(path)).status_code == 200:
                return
        except httpx2.TransportError:
            pass
        await asyncio.sleep(0.5)
    require(False, f"{path} never answered")


async def log_in(client: httpx2.AsyncClient, name: str, password: str) -> bool:
    await wait_for(client, "/hub/login")
    form = {"username": name, "password": password, "_xsrf": client.cookies["_xsrf"]}
    return (await client.post("/hub/login", data=form)).status_code == 302


async def arrive(client: httpx2.AsyncClient, name: str) -> None:
    """Log in with a password, and start the student's server for the first time."""
    require(await log_in(client, name, PASSWORDS[name]), f"{name} could not log in")
    await client.get("/hub/home")
    proof = {"X-XSRFToken": client.cookies["_xsrf"]}
    token = (await client.post(f"/hub/api/users/{name}/tokens", headers=proof)).json()["token"]
    client.cookies.clear()
    client.headers["Authorization"] = f"token {token}"
    (await client.post(f"/hub/api/users/{name}/server")).raise_for_status()
    await wait_for(client, f"/user/{name}/api/status")
    page = await client.get(f"/user/{name}/", follow_redirects=True)
    require(page.is_success and NOTEBOOKS["00"]["en"] in page.url.path, f"{name} got {page.url}")


async def run_lesson(client: httpx2.AsyncClient, name: str) -> None:
    path, api = f"en/{NOTEBOOKS[LESSON]['en']}.ipynb", f"/user/{name}/api"
    stored = (await client.get(f"{api}/contents/{path}")).raise_for_status()
    notebook = nbformat.from_dict(stored.json()["content"])
    if name in SOLVERS:
        paste_solutions(notebook)
    session = {"path": path, "type": "notebook", "kernel": {"name": "python3"}}
    kernel = (await client.post(f"{api}/sessions", json=session)).json()["kernel"]["id"]
    request = HTTPRequest(
        f"ws://{ADDRESS}{api}/kernels/{kernel}/channels",
        headers={"Authorization": client.headers["Authorization"]},
        request_timeout=300,
    )
    channel = await websocket_connect(request, max_message_size=2**28)
    for code in (cell.source for cell in notebook.cells if cell.cell_type == "code"):
        header = {"msg_id": uuid.uuid4().hex, "msg_type": "execute_request", "version": "5.3"}
        message = {"header": header, "parent_header": {}, "metadata": {}, "channel": "shell"}
        await channel.write_message(
            json.dumps({**message, "content": {"code": code, "silent": False}})
        )
        while True:
            frame = await asyncio.wait_for(channel.read_message(), 900)
            require(frame, f"{name} lost their kernel")
            if (
                isinstance(frame, str)
                and (reply := json.loads(frame))["msg_type"] == "execute_reply"
            ):
                require(reply["content"]["status"] == "ok", f"{name}: {reply['content']}")
                break
    channel.close()


def megabytes() -> Counter[str]:
    """Each account's memory, with shared pages split between those who share them."""
    used: Counter[str] = Counter()
    for process in psutil.process_iter(["username", "memory_full_info"]):
        if (memory := process.info["memory_full_info"]) and process.pid != os.getpid():
            used[process.info["username"]] += memory.pss // 2**20
    return used


def passed_by(name: str) -> set[str]:
    os.environ["OVILLO_HOME"] = f"{pwd.getpwnam(name).pw_dir}/.ovillo"
    return {exercise for exercise, passed in progress.exercise_results().items() if passed}


async def trial() -> dict[str, float]:
    require(not await log_in(browser(), STUDENTS[0], "wrong"), "a wrong password was accepted")
    require(not await log_in(browser(), OUTSIDER, PASSWORDS[OUTSIDER]), "an outsider got in")
    clients = {name: browser() for name in STUDENTS}
    began = time.monotonic()
    await asyncio.gather(*(arrive(client, name) for name, client in clients.items()))
    arrived, idle = time.monotonic(), megabytes()
    lesson = asyncio.gather(*(run_lesson(client, name) for name, client in clients.items()))
    peak = megabytes()
    while not lesson.done():
        await asyncio.wait([lesson], timeout=1)
        peak |= megabytes()
    await lesson
    exercises = {exercise.id for exercise in all_exercises() if exercise.lesson == LESSON}
    for name in STUDENTS:
        require(passed_by(name) == (exercises if name in SOLVERS else set()), f"{name}'s progress")
    return {
        "students": len(STUDENTS),
        "seconds_to_start_every_server": round(arrived - began),
        "seconds_to_run_the_lesson": round(time.monotonic() - arrived),
        "megabytes_a_student_logged_in": max(idle[name] for name in STUDENTS),
        "megabytes_a_student_at_the_peak": max(peak[name] for name in STUDENTS),
        "megabytes_for_the_hub_and_proxy": peak["root"],
    }


def main() -> None:
    if sys.argv[1:2] != ["--apart"] or os.getpid() != 1:
        with tempfile.TemporaryDirectory() as folder:
            Path(folder).chmod(0o755)
            sys.exit(subprocess.call([*APART, sys.executable, __file__, "--apart", folder]))
    scratch = Path(sys.argv[2])
    make_school(scratch)
    programs = f"{Path(sys.executable).parent}:{os.environ['PATH']}"
    with (scratch / "hub.log").open("wb") as log:
        command = [sys.executable, "-m", "jupyterhub", "-f", str(CONFIG)]
        variables = {"PATH": programs, "LANG": "C.UTF-8"}
        subprocess.Popen(command, cwd=scratch / "hub", env=variables, stdout=log, stderr=log)
    try:
        print(json.dumps(asyncio.run(trial()), indent=1))
    except Exception:
        print((scratch / "hub.log").read_text(encoding="utf-8")[-6000:], file=sys.stderr)
        raise


if __name__ == "__main__":
    main()
