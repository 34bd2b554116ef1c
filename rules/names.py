"""Names as people type them: any case, phone punctuation, a prefix, a slip of the thumb."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from difflib import SequenceMatcher, get_close_matches
from functools import lru_cache
from heapq import nlargest
from itertools import groupby, islice
from typing import TypeVar

from rules import limits
from rules.errors import RuleError, UnclearNameError

T = TypeVar("T")

_PLAIN_PUNCTUATION = str.maketrans("‘’ʼ“”„−–—‐‑", "'''\"\"\"-----")
_INVISIBLE = re.compile("[\x00-\x08\x0e-\x1f\x7f\xad\u200b\u202a-\u202e\u2060-\u2069\ufeff]")
_NOT_ALPHANUMERIC = re.compile(r"[\W_]+")
_WITHOUT_STROKES = str.maketrans("øłđħŧı", "oldhti")
_SIGNS = "\u3040-\u30ff\u3400-\u9fff"
_WORD = re.compile(rf"[^\W_{_SIGNS}]+|[{_SIGNS}]")
_MOST_ACCENTS = 30
# Two Japanese voicing marks are the only accents that count as letters.
_MAYBE_ACCENTS = re.compile(r"(?:[^\w\x00-\x7f]|[\uff9e\uff9f]){2,}")
_ARTICLE = re.compile(r"^(?:the|an?|my|his|her|their|our) ")
_PLURAL = re.compile(r"(?<=\w{3})(?:s|men)$")
_CANDIDATES_LISTED = 10
_CANDIDATES_COMPARED = 20
_SHORT_WORD = 5


def tidy(text: str) -> str:
    """The text as it is stored: on one line, with nothing invisible in it."""
    text = _INVISIBLE.sub("", text)
    if not text.isascii():
        text = _MAYBE_ACCENTS.sub(_without_piled_accents, text)
    return " ".join(unicodedata.normalize("NFC", text).split())


def _without_piled_accents(found: re.Match[str]) -> str:
    """Normalising takes time with the square of a letter's accents. No language needs so many."""
    runs = groupby(found[0], _is_accent)
    return "".join("".join(islice(run, _MOST_ACCENTS if piled else None)) for piled, run in runs)


def _is_accent(character: str) -> bool:
    return unicodedata.combining(unicodedata.normalize("NFKD", character)[0]) > 0


def plain(text: str) -> str:
    """The text as it is parsed: with a keyboard's quotes, dashes and digits."""
    if text.isascii() and text.isprintable():
        return " ".join(text.split())
    return unicodedata.normalize("NFKC", tidy(text)).translate(_PLAIN_PUNCTUATION)


def plain_within(text: str, limit: limits.Limit) -> str:
    """Return `plain(text)`, unless that is over the limit. One ligature can become 18 letters."""
    limit.check(len(text))
    text = plain(text)
    limit.check(len(text))
    return text


def plain_lines(text: str) -> list[str]:
    """Return the lines of a form's box or an option that are not blank, as they are parsed."""
    lines = list(filter(None, map(plain, text.splitlines())))
    limits.FORM_TEXT.check(sum(map(len, lines)))
    return lines


@lru_cache(maxsize=1024)
def key(name: str) -> str:
    """Two names are the same name when their keys are equal."""
    return " ".join(plain(name).casefold().replace("_", " ").split()) or name


@lru_cache(maxsize=1024)
def squash(name: str) -> str:
    """Only the letters and digits, without accents: Animal Ken, animal_ken and AnimalKen agree."""
    if name.isascii() and (plain_letters := name.replace(" ", "")).isalnum():
        return plain_letters.lower()
    spelt_out = name if name.isascii() else unicodedata.normalize("NFKD", tidy(name))
    return _NOT_ALPHANUMERIC.sub("", spelt_out.casefold()) or key(name)


def search_words(text: str) -> list[str]:
    """Return the words of a text without case or accents. Each Chinese or Japanese sign is one."""
    if not text.isascii():
        letters = unicodedata.normalize("NFKD", tidy(text).translate(_PLAIN_PUNCTUATION)).casefold()
        bare = (one for one in letters if not unicodedata.category(one).startswith("M"))
        text = "".join(bare).translate(_WITHOUT_STROKES)
    return _WORD.findall(text.lower())


def checked(name: str, noun: str = "name") -> str:
    """Return a new name, tidied. `noun` is what a refusal calls it."""
    name = tidy(name)
    if not name:
        raise RuleError(f"A {noun} cannot be empty.")
    if len(name) > limits.NAME.most:
        limits.Limit(limits.NAME.most, f"characters in a {noun}").check(len(name))
    return name


def checked_key(name: str) -> str:
    """A new name that is stored as its key, which can be the longer of the two."""
    folded = key(checked(name))
    if len(folded) > limits.NAME.most:
        raise RuleError(
            f"In plain letters, as with ss for ß, that has {len(folded)} characters. "
            f"A name can have {limits.NAME.most}."
        )
    return folded


def mentions(typed: str, known: Sequence[str]) -> bool:
    """Whether any part of the text, such as a list or a pool, could mean one of the names."""
    parts = (
        {typed, *re.split(r"(?i)[,+#&]| and ", typed), *re.findall(r"\w{3,}", typed)}
        if known
        else ()
    )
    return any(loosely(part, known) for part in parts)


def matches(typed: str, options: Iterable[T], name: Callable[[T], str] = str) -> list[T]:
    """The options that the text fits best: whole, else by their start, else by words' starts."""
    if not tidy(typed):
        return []
    whole, loose = key(typed), squash(typed)
    starts = whole.split(" ")
    named = [(name(option), option) for option in options]
    return (
        [option for text, option in named if key(text) == whole]
        or [option for text, option in named if squash(text) == loose]
        or [option for text, option in named if squash(text).startswith(loose)]
        or [option for text, option in named if _has_words(key(text), starts)]
    )


def loosely(typed: str, options: Iterable[T], name: Callable[[T], str] = str) -> list[T]:
    """Like `matches`, but failing that it allows an article, a plural or any of its words."""
    options = list(options)
    if found := matches(typed, options, name):
        return found
    bare = _ARTICLE.sub("", key(typed))
    if bare != key(typed) and (found := matches(bare, options, name)):
        return found
    return _with_whole_words(search_words(bare), options, name)


def is_plural_of(typed: str, name: str) -> bool:
    """Whether the text ends in the plural of one of the name's words, as `thugs` for Dock Thug."""
    words = search_words(name)
    return any(
        last not in words and not _singulars(last).isdisjoint(words)
        for last in search_words(typed)[-1:]
    )


def _singulars(word: str) -> set[str]:
    if word.endswith("men"):
        return {f"{word[:-3]}man"}
    if not _PLURAL.search(word):
        return set()
    return {word[:-1], re.sub("es$", "", word), re.sub("ies$", "y", word)}


def _with_whole_words(
    wanted: Sequence[str], options: Iterable[T], name: Callable[[T], str]
) -> list[T]:
    """Return the options whose names have every word. The last word may be a plural."""
    if not wanted:
        return []
    first, last = set(wanted[:-1]), {wanted[-1], *_singulars(wanted[-1])}
    named = ((set(search_words(name(option))), option) for option in options)
    return [option for words, option in named if first <= words and last & words]


def containing(typed: str, known: Iterable[str]) -> list[str]:
    """Return the names that contain the text, those that start with it first."""
    wanted = squash(typed.strip())
    found = (name for name in known if wanted in squash(name))
    return sorted(found, key=lambda name: not squash(name).startswith(wanted))


def _has_words(text: str, starts: Sequence[str]) -> bool:
    """Whether words in a row begin with those letters, as `ves hall` fits Dr. Vesna Halloran."""
    spaced = f" {text}"
    for start in starts:
        if f" {start}" not in spaced:
            return False
    words = text.split(" ")
    places = range(len(words) - len(starts) + 1)
    return any(all(map(str.startswith, words[place:], starts)) for place in places)


def find(typed: str, options: Iterable[T], what: str, name: Callable[[T], str] = str) -> T:
    """The one option that the text names."""
    options = list(options)
    found = loosely(typed, options, name)
    if len(found) != 1:
        raise unclear(typed, what, list(map(name, found)), map(name, options))
    return found[0]


def unclear(typed: str, what: str, fitting: Sequence[str], known: Iterable[str]) -> RuleError:
    """Return the refusal for text that fits several of the known names, or none."""
    if fitting:
        message = f"'{typed}' could be {listing(fitting)}. Type more of the name."
        return UnclearNameError(message, typed, fitting[:_CANDIDATES_LISTED])
    sentence, offered = guesses(typed, known)
    return UnclearNameError(f"There is no {what} called '{typed}'.{sentence}", typed, offered)


def hint(typed: str, known: Iterable[str]) -> str:
    """A sentence to append to an error, naming the nearest known name or a short list of all."""
    return guesses(typed, known)[0]


def guesses(typed: str, known: Iterable[str]) -> tuple[str, list[str]]:
    """Return the `hint`, and the names that are in it."""
    by_key = {squash(name): name for name in known}
    if nearest := _nearest(squash(typed), by_key, cutoff=0.55):
        return f" Did you mean {by_key[nearest]}?", [by_key[nearest]]
    if 0 < len(by_key) <= _CANDIDATES_LISTED:
        return f" Try {listing(by_key.values())}.", list(by_key.values())
    return "", []


def misspelt(typed: str, known: Iterable[str]) -> str | None:
    """The known name that this is a slip of the fingers away from, if it is not that name."""
    letters = squash(typed)
    alike = {squash(name): name for name in known if squash(name)[0] == letters[:1]}
    cutoff = 0.75 if len(letters) <= _SHORT_WORD else 0.82
    nearest = _nearest(letters, alike, cutoff)
    return alike[nearest] if nearest and nearest != letters else None


def _nearest(typed: str, known: Iterable[str], cutoff: float) -> str | None:
    """Comparing in full is slow, so it is kept for those with most letters in common."""
    comparable = [one for one in known if len(one) * 2 >= cutoff * (len(one) + len(typed))]
    if len(comparable) > _CANDIDATES_COMPARED:
        matcher = SequenceMatcher(b=typed)

        def in_common(one: str) -> float:
            matcher.set_seq1(one)
            return matcher.quick_ratio()

        comparable = nlargest(_CANDIDATES_COMPARED, comparable, key=in_common)
    nearest = get_close_matches(typed, comparable, n=1, cutoff=cutoff) if comparable else []
    return nearest[0] if nearest else None


def listing(names: Iterable[str], last: str = "or") -> str:
    shown = list(names)
    if (more := len(shown) - _CANDIDATES_LISTED) > 1:
        shown[_CANDIDATES_LISTED:] = [f"{more} others"]
    return f"{', '.join(shown[:-1])} {last} {shown[-1]}" if len(shown) > 1 else "".join(shown)


@lru_cache(maxsize=1024)
def title(name: str) -> str:
    """A lower-case trait name as a sheet prints it."""
    return " ".join(map(capitalised, name.replace("_", " ").split()))


def capitalised(words: str) -> str:
    """Unlike `str.capitalize`, it leaves the names inside alone."""
    return words[:1].upper() + words[1:]


def count(amount: int, one: str, many: str = "") -> str:
    return f"{amount:,} {one if amount == 1 else many or one + 's'}"


def times(name: str, count: int) -> str:
    """Return the name, followed by how many there are if that is more than one."""
    return f"{name} ×{count:,}" if count > 1 else name


def numbered(name: str, taken: Iterable[str]) -> str:
    """The name, numbered if it is in use: two geniuses may both call their beholden Interns."""
    keys = set(map(key, taken))
    others = (f"{name[: limits.NAME.most - 4]} {n}" for n in range(2, len(keys) + 2))
    return next(free for free in (name, *others) if key(free) not in keys)
