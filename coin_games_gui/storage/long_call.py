"""Lets a generator that works in small steps make one call that takes long, such as packing a workbook.

The generator yields the call, and whoever runs the generator makes it. A `Job` does so on another thread.
"""

from collections.abc import Callable, Generator
from concurrent.futures import Future
from typing import TypeVar

Result = TypeVar("Result")
LongCall = Callable[[], None]


def long_call(function: Callable[[], Result]) -> Generator[LongCall, None, Result]:
    """`yield from long_call(function)` returns what the function returns, or raises what it raises."""
    outcome: Future[Result] = Future()

    def call() -> None:
        try:
            outcome.set_result(function())
        except BaseException as error:
            outcome.set_exception(error)

    yield call
    # This waits for the call if the generator is resumed early, as by `Job.finish`.
    return outcome.result()
