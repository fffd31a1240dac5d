"""Lets work that is done in slices make one long call, which cannot be sliced."""

from collections.abc import Callable, Generator
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import ExitStack
from typing import TypeVar

Result = TypeVar("Result")
Meanwhile = TypeVar("Meanwhile")
_POLL_SECONDS = 0.004


def in_thread(
    call: Callable[[], Result], meanwhile: Meanwhile, in_use: ExitStack | None = None
) -> Generator[Meanwhile, None, Result]:
    """Yields `meanwhile` until the call is done. If closed before that, `in_use` is released only after the call."""
    worker = ThreadPoolExecutor(1)
    outcome = worker.submit(call)
    try:
        while not wait([outcome], timeout=_POLL_SECONDS).done:
            yield meanwhile
    except GeneratorExit:
        if in_use:
            worker.submit(in_use.pop_all().close)
        raise
    finally:
        worker.shutdown(wait=False)
    return outcome.result()
