"""Each parser on its worst input at its limit, against a tenth of that length, in CPU time.

A parser's worst input is searched for: each is a start, a piece repeated up to the limit, and an
end. The slowest few are then measured with care.
"""

import gc
import re
import sys
import time
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from itertools import pairwise, product
from typing import NamedTuple

from bot.cogs.help.reader import Reader
from bot.games import CATALOGUE
from rules import limits
from rules.errors import RuleError
from rules.reading import sheets
from tests.benchmarks import worst_sheets
from tests.benchmarks.measure import Figure, ms, under
from tests.parsers import OPTION, PARSERS, Parser
from tests.wire import Wire

MOST_TIMES = 12
FINALISTS = 3
PIECES = (
    *'a1 ,(".:-+●\n',
    *("a ", "1 ", "a1", "a,", "a\n", "a+", "1+", "(a", "(a)", "[a]", '"a"', ": ", "- ", "● "),
    *("<word> ", "<word>,", "<word> 1,", "[<word>]", "d6+"),
    # Long enough to stay under the limits on the number of entries.
    *("<word> and more words 1,", "<word>".ljust(20) + "\n"),
    "\ufdfa",  # One character that normalises to 18.
    "\u0301\u0316",  # Accents that normalising has to sort.
)
ENDS = ("", "!z")


def _inputs(parser):
    """Yield what `worst` takes, from the parser's examples and the general pieces."""
    cuts = {one[: found.end()] for one in parser.examples for found in _starts_of(one)}
    # Each example over and over, tightly or padded out, and with a different last word each time.
    pieces = {
        *parser.examples,
        *(re.sub(r"[A-Za-z]+(?=[^A-Za-z]*$)", "<word>", one) for one in parser.examples),
    }
    own = {
        (piece + joint).ljust(width) for piece in pieces for joint in " ,+" for width in (0, 25, 62)
    }
    for start, piece, end in product(sorted({"", *cuts}), (*PIECES, *sorted(own)), ENDS):
        if (piece in PIECES or not start) and len(start + piece + end) <= parser.limit:
            maker = worst_sheets.repeated if "<word>" in piece else worst_sheets.run_of
            yield maker(piece, start, end), parser.limit, len(start + end)


def _starts_of(example):
    """Its first word, all up to each opening bracket, and the whole."""
    return re.finditer(r"^\w+\W?|\(|$", example)


def _caches():
    modules = [module for name, module in sys.modules.items() if name.startswith("rules.")]
    return {
        one for module in modules for one in vars(module).values() if hasattr(one, "cache_clear")
    }


def _time(read, text, caches):
    """Return the CPU seconds that reading takes in all, and in its longest step."""
    for cache in caches:
        cache.cache_clear()
    clock = [time.thread_time()]
    with suppress(RuleError):
        if isinstance(steps := read(text), Iterator):
            clock.extend(time.thread_time() for _ in steps)
    clock.append(time.thread_time())
    return clock[-1] - clock[0], max(end - start for start, end in pairwise(clock))


class Times(NamedTuple):
    whole: float
    longest_step: float
    tenth: float


def worst(read, inputs, rounds):
    """Return the times of the slowest input. The least of several rounds is the truest.

    Each input is a maker of text, its limit, and the length of the part that does not repeat,
    which the tenth keeps whole.
    """
    measure = partial(_time, read, caches=_caches())
    slowest = sorted(inputs, key=lambda one: measure(one[0](one[1])))[-FINALISTS:]
    measured = []
    for make, limit, fixed in slowest:
        text, tenth = make(limit), make(fixed + (limit - fixed) // 10)
        samples = [(*measure(text), measure(tenth)[0]) for _ in range(rounds)]
        measured.append(Times(*map(min, zip(*samples, strict=True))))
    return max(measured)


def _growth(work, times):
    whole, tenth = times.whole, times.tenth
    ratio, target = whole / tenth, f"at most {MOST_TIMES}"
    return Figure(work, ms(whole), ms(tenth), f"{ratio:.1f} times", target, ratio <= MOST_TIMES)


def _sheet_figures():
    inputs = [
        (make, (limits.SHEET_BYTES if name in worst_sheets.FILES else limits.SHEET_TEXT).most, 0)
        for name, make in worst_sheets.WORST.items()
    ]

    def read(text, game):
        return sheets.read_file(text.encode(), game)

    found = [worst(partial(read, game=game), inputs, 3) for game in CATALOGUE.games.values()]
    return [
        _growth("The worst sheet at its limit, against a tenth of that length", max(found)),
        under("Its CPU time", max(found).whole * 1000, 1000, "ms"),
    ]


async def help_parsers(folder):
    wire = await Wire.open(folder)
    reader, examples = Reader(wire.bot, None), ("how do I roll without being seen", "/wonder bild")
    await wire.bot.close()
    return [
        Parser("/help", OPTION, reader.answer, examples),
        Parser("Suggestions for /help", OPTION, reader.suggestions, examples),
    ]


async def figures(folder):
    parsers = [*PARSERS, *await help_parsers(folder)]
    gc.freeze()
    found = {parser.name: worst(parser.read, _inputs(parser), rounds=9) for parser in parsers}
    steepest = max(found, key=lambda name: found[name].whole / found[name].tenth)
    hold, holder = max((times.longest_step, name) for name, times in found.items())
    work = f"Each of {len(found)} parsers on its worst input at its limit, against a tenth of that"
    return [
        _growth(f"{work} length; the steepest ({steepest})", found[steepest]),
        under(f"The longest that one holds the event loop ({holder})", hold * 1000, 20, "ms"),
        *_sheet_figures(),
    ]
