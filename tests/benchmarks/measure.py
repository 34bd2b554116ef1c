"""Timing two things in turn, and printing how they compare."""

import asyncio
import time
from dataclasses import dataclass
from statistics import median


@dataclass(frozen=True)
class Figure:
    work: str
    ours: str
    theirs: str
    result: str
    target: str
    holds: bool

    def __str__(self):
        cells = self.work, self.ours, self.theirs, self.result, self.target
        return f"| {' | '.join(cells)} | {'holds' if self.holds else 'MISSED'} |"


def ms(seconds):
    return f"{seconds * 1000:.3g} ms" if seconds < 0.999 else f"{seconds * 1000:,.0f} ms"


def at_most_times(work, ours, theirs, most):
    ratio = median(ours) / median(theirs)
    times = ms(median(ours)), ms(median(theirs))
    return Figure(work, *times, f"{ratio:.2f} times", f"at most {most}", ratio <= most)


def times_faster(work, ours, theirs, least):
    ratio = median(theirs) / median(ours)
    times = ms(median(ours)), ms(median(theirs))
    return Figure(work, *times, f"{ratio:.1f} times faster", f"at least {least}", ratio >= least)


def under(work, amount, most, unit):
    return Figure(work, "", "", f"{amount:,.0f} {unit}", f"under {most:,}", amount < most)


def timed(job):
    """In CPU time, which other work on the machine does not add to."""
    started = time.thread_time()
    job()
    return time.thread_time() - started


async def longest_stall(work):
    """The most seconds for which the event loop was held while this ran."""
    work, longest = asyncio.ensure_future(work), 0
    while not work.done():
        started = time.perf_counter()
        await asyncio.sleep(0.001)
        longest = max(longest, time.perf_counter() - started)
    await work
    return longest


async def in_turns(rounds, *jobs):
    """Each job gives its own seconds. Taking turns shares the machine's noise between them."""
    for job in jobs * (rounds // 10):
        await job()
    return zip(*[[await job() for job in jobs] for _ in range(rounds)], strict=True)
