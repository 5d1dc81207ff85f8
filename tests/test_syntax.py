import gc
import time
from concurrent.futures import ThreadPoolExecutor

from ovillo.syntax import parse_python


def test_threads_can_parse_at_once():
    """A collection in mid-parse that lets another thread in is what trips Python 3.11."""

    def give_way(phase, info):
        time.sleep(0.0001)

    def parse_at(depth):
        return parse_at(depth - 1) if depth else len(parse_python("x = [1, 2]\n" * 500).body)

    gc.callbacks.append(give_way)
    try:
        with ThreadPoolExecutor(4) as pool:
            assert list(pool.map(parse_at, range(16))) == [500] * 16
    finally:
        gc.callbacks.remove(give_way)
