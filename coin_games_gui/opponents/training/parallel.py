"""Spreads work over the processor's cores, behind a progress bar."""

from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from typing import Any, TypeVar

import torch
from tqdm import tqdm

Item = TypeVar("Item")
Result = TypeVar("Result")

_work: Callable[[Any], Any]


def _init_worker(work: Callable[[Item], Result]) -> None:
    global _work
    _work = work
    torch.set_num_threads(1)


def _run_in_worker(item: object) -> Any:
    return _work(item)


def in_parallel(
    label: str, work: Callable[[Item], Result], items: Sequence[Item], processes: int | None
) -> list[Result]:
    torch.set_num_threads(1)
    if processes == 1:
        return list(map(work, tqdm(items, label)))
    # Handed to each process once, and not with each item, as `work` may hold a gigabyte of examples.
    with ProcessPoolExecutor(processes, initializer=_init_worker, initargs=(work,)) as pool:
        return list(tqdm(pool.map(_run_in_worker, items), label, len(items)))
