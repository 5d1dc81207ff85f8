"""The simulator on a loopback port, for clients in other processes."""

import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from email.message import Message as Headers
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any

from ovillo.errors import OvilloError
from ovillo.simulator.api import HttpResponse
from ovillo.translation import t


class _Server(ThreadingHTTPServer):
    request_queue_size = 128  # a fan-out connects all at once

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):  # an interrupted client is no fault
            super().handle_error(request, client_address)


@contextmanager
def serving(handle: Callable[[str, bytes, Headers], HttpResponse], port: int = 0) -> Iterator[str]:
    """Serve `Simulator.handle` in the background, and give its address. Port 0 is any free one."""

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self) -> None:
            length = self.headers.get("Content-Length", "")
            content = self.rfile.read(int(length) if length.isdigit() else 0)
            response = handle(self.path, content, self.headers)
            self.send_response(response.status)
            about = {"Content-Type": response.content_type, "Content-Length": len(response.body)}
            for name, value in {**about, **response.headers}.items():
                self.send_header(name, str(value))
            self.end_headers()
            self.wfile.write(response.body)

        do_GET = do_POST

        def log_message(self, format: str, *args: object) -> None:
            """Requests are not logged."""

    try:
        server = _Server(("127.0.0.1", port), Handler)
    except (OSError, OverflowError) as cause:
        raise OvilloError(t("simulator.no_port", port=port, cause=cause)) from cause
    with server:
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()
