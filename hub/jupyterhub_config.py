"""JupyterHub for a school, on one Linux server. docs/classroom.md has the commands to start it.

Members of the `ovillo` group log in with their account on the server, and each gets a JupyterLab
that runs as that account, with a workspace and progress in its own home folder.
"""

import os
import shlex
import sys
from pathlib import Path

from ovillo.syllabus import NOTEBOOKS

c = get_config()  # noqa: F821

LANGUAGE = "es" if os.environ.get("OVILLO_HUB_LANG") == "es" else "en"
PROGRAMS = shlex.quote(str(Path(sys.executable).parent))

c.JupyterHub.authenticator_class = "pam"
c.PAMAuthenticator.allowed_groups = {"ovillo"}
c.Authenticator.allow_existing_users = False  # leaving the group ends a student's access

# Passwords must not cross a network in the clear, so only HTTPS is offered beyond this machine.
if certificate := os.environ.get("OVILLO_HUB_CERT"):
    c.JupyterHub.ssl_cert = certificate
    c.JupyterHub.ssl_key = os.environ["OVILLO_HUB_KEY"]
    c.JupyterHub.bind_url = "https://:443"
else:
    c.JupyterHub.bind_url = "http://127.0.0.1:8000"

# This runs as the student. `ovillo init` adds what is missing and replaces nothing.
c.Spawner.cmd = [
    "/bin/sh",
    "-c",
    f"umask 077 && {PROGRAMS}/ovillo init ~/ovillo-workspace"
    f' && exec {PROGRAMS}/jupyterhub-singleuser "$@"',
    "ovillo",
]
c.Spawner.notebook_dir = "~/ovillo-workspace"
c.Spawner.default_url = f"/lab/tree/{LANGUAGE}/{NOTEBOOKS['00'][LANGUAGE]}.ipynb"
c.Spawner.http_timeout = 180  # a whole class logs in within the same minute
c.Spawner.args = [
    "--MappingKernelManager.cull_idle_timeout=3600",
    "--MappingKernelManager.cull_connected=True",  # or a forgotten tab would keep its kernel
    "--MappingKernelManager.transport_encryption=auto",  # classmates share the loopback network
    # Each of these would otherwise call a server on the internet.
    "--LabApp.news_url=None",
    "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
    "--LabApp.extension_manager=readonly",
]
