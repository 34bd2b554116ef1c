"""Everyday English, as far as the search needs it. A game's own words are in its help.py files."""

import re
from collections import defaultdict
from collections.abc import Iterable

from tantivy import Filter, TextAnalyzerBuilder, Tokenizer

from rules import names

_FILLER = """
    a an the i im me my we us our you your it its he she him his her they them their s m t ve ll
    is am are was be been do does did can could should would have has had get got made will there
    how what whats where when while why who which if to of for from in into on at about and or
    with as by that this some any someone somebody something else just much many please want need
    try way work works mean means happens explain command bot so too very really thing things
    same guy now then also still ok okay dont cant igor go goes going let lets
"""
_ANALYZER = (
    TextAnalyzerBuilder(Tokenizer.whitespace())
    .filter(Filter.custom_stopword(_FILLER.split()))
    .filter(Filter.stemmer("english"))
    .build()
)

# The words of a line can stand for each other.
_PLAIN_VERBS = (
    "add create make new",
    "set change edit modify update adjust alter rename fix correct tweak",
    "show see view look display list read open check",
    "remove delete clear erase drop discard rid ditch",
    "start begin launch",
    "end stop finish close quit over done",
    "give hand grant award pass donate gift send",
    "gain regain recover restore refill replenish",
    "spend burn pay use",
    "export download",
    "import upload paste load",
    "take put",
)
_OTHER_WORDS = (
    "join enter",
    "switch swap",
    "character char pc pcs hero toon",
    "sheet stats statblock",
    "trait stat attribute skill",
    "battle fight combat encounter skirmish",
    "foe enemy monster opponent npc baddie villain boss thug goon mook creature",
    "gm dm storyteller st referee narrator",
    "campaign game chronicle",
    "chapter session episode",
    "party everyone everybody group team",
    "friend ally teammate buddy partner",
    "roll check test",
    "odds chance probability likely likelihood",
    "history log",
    "secret secretly hidden hide private privately",
    "damage hurt wound injure injury harm dmg",
    "health hp",
    "kill murder slay",
    "dead death died",
    "gear item equipment stuff",
    "weapon gun sword pistol rifle knife knives",
    "shoot shot",
    "throw thrown threw toss lob hurl",
    "break broke broken smash wreck destroy",
    "build built construct craft assemble",
    "repair mend fix",
    "fall fell fallen",
    "lose lost loss",
    "xp exp experience",
    "cost price expensive",
    "raise increase improve upgrade",
    "lower reduce decrease",
    "quick quickly fast faster rapid hurry",
    "picture image avatar portrait token photo",
    "help assist aid",
    "armor armour",
    "defense defence",
    "another other different second",
    "several multiple two three",
    "mistake accident accidentally wrong",
)


def words(text: str) -> list[str]:
    return [names.squash(word) for word in re.findall(r"\d+|[^\W\d_]+", names.key(text))]


def stems(text: str) -> list[str]:
    """The words that say what is wanted, cut so that roll, rolls and rolling agree."""
    return _ANALYZER.analyze(" ".join(words(text)))


PLAIN_VERBS = frozenset(stems(" ".join(_PLAIN_VERBS)))
"""Such a verb says less than its object does."""


def synonyms(more_lines: Iterable[str]) -> dict[str, set[str]]:
    """What each stem can stand for, itself included."""
    meanings = defaultdict[str, set[str]](set)
    for line in map(stems, (*_PLAIN_VERBS, *_OTHER_WORDS, *more_lines)):
        for stem in line:
            meanings[stem].update(line)
    return dict(meanings)
