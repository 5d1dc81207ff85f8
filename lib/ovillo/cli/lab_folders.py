"""The folders that JupyterLab writes to, which are under a home that may be read-only or full."""

import os
from pathlib import Path

from ovillo.errors import OvilloError
from ovillo.storage import why_unwritable
from ovillo.translation import t
from ovillo.workspace import home


def stand_ins() -> dict[str, str]:
    """Variables that move each folder that cannot be written to into `OVILLO_HOME`.

    What is installed or configured in the usual folders is still read.
    """
    from jupyter_core import paths
    from jupyterlab.commands import get_user_settings_dir

    usual = {
        "JUPYTER_RUNTIME_DIR": paths.jupyter_runtime_dir(),
        "JUPYTER_DATA_DIR": paths.jupyter_data_dir(),
        "JUPYTER_CONFIG_DIR": paths.jupyter_config_dir(),
        "JUPYTERLAB_SETTINGS_DIR": get_user_settings_dir(),
        "IPYTHONDIR": os.environ.get("IPYTHONDIR") or Path.home() / ".ipython",
    }
    searched = {
        "JUPYTER_DATA_DIR": ("JUPYTER_PATH", paths.jupyter_path()),
        "JUPYTER_CONFIG_DIR": ("JUPYTER_CONFIG_PATH", paths.jupyter_config_path()),
    }
    variables = {}
    for variable, folder in usual.items():
        if cause := why_unwritable(Path(folder).expanduser()):
            stand_in = home().absolute() / "jupyter" / variable.lower()
            if why_unwritable(stand_in):
                raise OvilloError(t("doctor.no_folders", path=folder, cause=cause, home=home()))
            variables[variable] = str(stand_in)
            if variable in searched:
                name, folders = searched[variable]
                variables[name] = os.pathsep.join(folders)
    return variables
