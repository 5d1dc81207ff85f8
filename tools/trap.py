"""An address that nothing should call, with a key that nothing should use."""

import socket
from collections.abc import Iterator
from contextlib import contextmanager
from select import select


@contextmanager
def trap() -> Iterator[dict[str, str]]:
    """Settings that point at it. On the way out, fail if anything has connected."""
    with socket.create_server(("127.0.0.1", 0)) as server:
        address = f"http://127.0.0.1:{server.getsockname()[1]}"
        yield {"ANTHROPIC_API_KEY": "sk-ant-dummy-unchosen", "ANTHROPIC_BASE_URL": address}
        if select([server], [], [], 0)[0]:
            raise AssertionError("something called the API although no model was chosen")
