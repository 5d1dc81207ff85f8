"""Catching a server that drops the start of a long request and says nothing, as Ollama can.

A low token count is only a hint, since tokenizers differ. The proof is to lengthen the start of
the request: if the count does not rise, the start is not being read. It is run on the first long
request, and again when the count falls against our estimate or lands on a multiple of 1,024.
"""

import logging
from collections.abc import Callable
from dataclasses import dataclass, replace

from ovillo.models.client import TooLong
from ovillo.models.model import ModelError, Reply, Request, blocks_of
from ovillo.translation import t

ALWAYS_FITS = 1_500  # estimated tokens; servers' smallest default window is 2,048
DRIFT = 0.92  # how far the count may fall, against our estimate, before the proof is run again
PADDING = {"type": "text", "text": "one two three four " * 4}

_log = logging.getLogger("ovillo.models")


@dataclass
class TruncationWatch:
    """Watches one server's token counts."""

    proven_ratio: float | None = None  # its count over our estimate, for a request it read whole
    has_warned: bool = False

    def check(self, request: Request, reply: Reply, send: Callable[[Request], Reply]) -> None:
        counted = reply.input_tokens
        if request.tokens <= ALWAYS_FITS:
            return
        if not counted:
            if not self.has_warned:
                _log.warning(t("models.no_count"))
            self.has_warned = True
        elif self._is_suspect(counted, request.tokens):
            if not _reads_more(request, counted, send):
                raise ModelError(t("models.truncated", counted=counted, sent=request.tokens))
            self.proven_ratio = counted / request.tokens

    def _is_suspect(self, counted: int, estimate: int) -> bool:
        at_a_usual_limit = -counted % 1_024 <= 8
        fell = self.proven_ratio is None or counted / estimate < DRIFT * self.proven_ratio
        return at_a_usual_limit or fell


def _reads_more(request: Request, counted: int, send: Callable[[Request], Reply]) -> bool:
    first, *rest = request.messages
    longer = {**first, "content": [PADDING, *blocks_of(first["content"])]}
    try:
        return send(replace(request, messages=(longer, *rest), max_tokens=1)).input_tokens > counted
    except TooLong:
        return True  # a server that refuses does not cut
