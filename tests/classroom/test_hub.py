"""The hub's settings do what docs/classroom.md says of them."""

import asyncio
import runpy
from datetime import UTC, datetime, timedelta
from pathlib import Path
from types import SimpleNamespace

import pytest
from jupyter_server.services.kernels.kernelmanager import AsyncMappingKernelManager
from traitlets.config import Config
from traitlets.config.loader import KVArgParseConfigLoader

CONFIG = Path(__file__).parents[2] / "hub" / "jupyterhub_config.py"


@pytest.mark.parametrize(
    ("minutes", "state", "stopped"), [(61, "idle", True), (59, "idle", False), (61, "busy", False)]
)
def test_a_kernel_that_is_idle_for_an_hour_is_stopped_with_its_tab_open(minutes, state, stopped):
    hub = runpy.run_path(str(CONFIG), {"get_config": Config})["c"]
    manager = AsyncMappingKernelManager(
        config=KVArgParseConfigLoader(hub.Spawner.args).load_config()
    )
    manager._kernel_connections["open tab"] = 1
    manager._kernels["open tab"] = SimpleNamespace(
        execution_state=state,
        last_activity=datetime.now(UTC) - timedelta(minutes=minutes),
        kernel_name="python3",
        kernel_spec=SimpleNamespace(metadata={}),
    )
    manager.shutdown_kernel = manager._kernels.pop
    asyncio.run(manager.cull_kernel_if_idle("open tab"))
    assert ("open tab" not in manager._kernels) == stopped
