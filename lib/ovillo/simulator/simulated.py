"""The default model: the simulator, asked directly or through the real `anthropic` client."""

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Self

from ovillo.models.client import call, make_client
from ovillo.models.model import Reply, Request
from ovillo.simulator.api import Simulator
from ovillo.simulator.rules import objections

if TYPE_CHECKING:
    import anthropic


@dataclass(frozen=True)
class Simulated(Simulator):
    """The simulator as a model. It sees only the request, and costs nothing."""

    label = "simulated"
    estimated = True

    def for_run(self, *, seed: int, window: int) -> Self:
        return replace(self, seed=seed, window=window)

    def send(self, request: Request) -> Reply:
        """The client is slower and changes no reply, so it is asked only to raise an error."""
        if not any(objections({}, request, self.window)):
            reply = self.reply_to(request)
            if isinstance(reply, Reply):
                return reply
        return call(_client(self), "ovillo-simulator", request)


def offline_client() -> "anthropic.Anthropic":
    """Anthropic's own client, answered by the simulator: no key, no network and no cost."""
    return _client(Simulated())


def _client(simulator: Simulator) -> "anthropic.Anthropic":
    import httpx2

    def answer(request: httpx2.Request) -> httpx2.Response:
        status, content_type, body, _ = simulator.handle(request.url.path, request.content)
        return httpx2.Response(status, content=body, headers={"content-type": content_type})

    return make_client("http://127.0.0.1", "offline", httpx2.MockTransport(answer))
