"""A server of your own that speaks the Messages API, such as llama.cpp's."""

import os
from dataclasses import dataclass, field, replace
from typing import Self
from urllib.parse import urlsplit

from ovillo.base.errors import OvilloError
from ovillo.base.translation import t
from ovillo.models.client import call, shared_client
from ovillo.models.model import WINDOW, Reply, Request

PATIENCE = 3_600  # seconds; a laptop may read only a few tokens a second


@dataclass(frozen=True)
class Local:
    url: str = field(repr=False)
    name: str = "local"  # llama.cpp ignores it; a server with several models needs it
    largest_window: int | None = None  # the server's own, if it is smaller than an experiment's
    window: int = WINDOW
    estimated = False

    @classmethod
    def from_settings(cls) -> Self:
        name = os.environ.get("OVILLO_LOCAL_MODEL", "").strip() or cls.name
        window = os.environ.get("OVILLO_LOCAL_WINDOW", "").strip()
        if window and not (window.isdecimal() and int(window)):
            raise OvilloError(t("models.not_a_window", typed=window))
        address = _address(os.environ.get("OVILLO_LOCAL_URL", ""))
        return cls(address, name, int(window) if window else None)

    @property
    def label(self) -> str:
        return "local" if self.name == "local" else f"{self.name} (local)"

    def for_run(self, *, seed: int, window: int) -> Self:
        return replace(self, window=min(window, self.largest_window or window))

    def send(self, request: Request) -> Reply:
        return call(shared_client(self.url, "no-key"), self.name, request, timeout=PATIENCE)


def _address(typed: str) -> str:
    """Servers print their address with and without `http://` and `/v1`; take any of them."""
    url = typed.strip().rstrip("/").removesuffix("/messages").removesuffix("/v1")
    url = url if "://" in url else f"http://{url}"
    try:
        parts = urlsplit(url)
        usable = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        usable = False
    if not usable:
        raise OvilloError(t("models.no_address"))
    return url
