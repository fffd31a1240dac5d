"""The figures of a sequence, counted the slow and obvious way."""

from itertools import groupby, pairwise


def switches_in(tosses):
    return sum(before != after for before, after in pairwise(tosses))


def longest_run_in(tosses):
    return max(len(list(run)) for _, run in groupby(tosses))
