"""A Jupyter server extension that saves the kit's widgets as their fallbacks.

A widget's state dies with its kernel, so a saved one reopens as "model not found". Installing the
kit enables this extension (see `jupyter/` in the source), however JupyterLab is then started.
"""

from typing import Any

#: Opens a panel's fallback, and so tells the kit's widgets from the learner's own.
MARKER = '<div class="ovillo-fallback">'
WIDGET_MIME = "application/vnd.jupyter.widget-view+json"


def keep_fallbacks(model: dict[str, Any], **_: object) -> None:
    """Change only what goes to disk: the widget on the page stays live."""
    if model.get("type") != "notebook" or not model.get("content"):
        return
    for cell in model["content"].get("cells", []):
        for output in cell.get("outputs", []):
            data = output.get("data", {})
            if "".join(data.get("text/html", "")).startswith(MARKER):
                data.pop(WIDGET_MIME, None)


def _jupyter_server_extension_points() -> list[dict[str, str]]:
    return [{"module": __name__}]


def _load_jupyter_server_extension(server: Any) -> None:
    server.contents_manager.register_pre_save_hook(keep_fallbacks)
