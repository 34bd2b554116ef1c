"""The spellings that a typed pool is made of, Igor's own and other bots'."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from rules import names
from rules.errors import AmbiguousError

Span = tuple[int, int]

_FACE = r"(?:8|9|10)"
_AGAIN = r"agains?"
_MANIA_AMOUNT = r"[\s:=]*\d+(?!\w|[\s-]*again(?![\s:=]*\d)|\s*dice)"
_WILLPOWER = r"(?:wp|will\s?power)"
_TIMES = r"[x×]"
_BETWEEN_TOKENS = " ,;`"
TOKEN = re.compile(
    rf"""[\s,;`]*+(?:
        (?P<sign> [+&➕➖-] | (?:plus|minus|and)\b)
      | (?P<quoted> "[^"]+")
      | (?P<no_again> no[\s-]*(?:10[\s-]*)?{_AGAIN}\b)
      | (?P<either_again> (?P<face>{_FACE})\ again\ (?!(?P=face)){_FACE}\b)
      | (?P<again> {_FACE}(?:[\s-]*{_AGAIN}|a)\b | \d+-?{_AGAIN}\b | \d+\s{_AGAIN}\b(?![\s:=-]*\d)
                 | again(?:[\s:=]*\d+|-{_FACE})\b | ie\d+)
      | (?P<mania> mania{_MANIA_AMOUNT} | \d+\s*mania\b(?!{_MANIA_AMOUNT}))
      | (?P<counted_willpower> (?<=\+)3(?:{_WILLPOWER}\b | \s?[(\[]{_WILLPOWER}[)\]]))
      | (?P<willpower> (?:(?:with|spend)\s)?1?{_WILLPOWER}\b)
      | (?P<device> device\b)
      | (?P<rote> rote\b)
      | (?P<cod> \d+\s?(?:cod|nwod)[89]?r?\b)
      | (?P<plain> (?:\d+\s?)?d(?:\d+(?:s\b)?|%)(?![^\W\d]{{4}}))
      | (?P<target> (?:cs)?(?:>=?|≥)\s?\d+ | (?:t|tn\s?|diff(?:iculty)?\s?)\d+)
      | (?P<exploding> (?!^)!+\s?(?:>?=?\s?\d+)?
                     | e(?:\d+|\b)(?![^\W\d]{{2}}) | (?<=d10)x(?:>=)?\d*)
      | (?P<foreign> (?<=\d)(?:k[hl]?|d[hl]|r[or]?|m[ia]|f)\d+ | \d+\s?[ox]?wod\d*)
      | (?P<either_times> ^\d+(?:{_TIMES}|\s{_TIMES}\s)\d+\b)
      | (?P<times> ^\d+(?:{_TIMES}|\s{_TIMES}(?=\s)) | {_TIMES}\s?\d+\b
                 | \d+(?:{_TIMES}|\stimes)(?!\S))
      | (?P<number> \d+(?:\s*(?:dice|die|lethal|bashing|aggravated|\([lba]\))(?!\w) | [dlba]\b)?
                  | chance(?:\s+die)?\b)
      | (?P<initiative> init(?:iative)?\b)
      | (?P<versus> (?:vs|versus)\b\.?)
      | (?P<sum> sum\b(?=.*d\d))
      | (?P<command> ^(?:[/.$!]?(?:roll|r)\s|pool:))
      | (?P<stop> (?<!\.)\.++(?=\s*(?:[+,)-]|$)))
      | (?P<dot> (?<!\d)\.\s?(?:"[^"]+"|\w[\w']*) | \.(?:"[^"]+"|[^\W\d][\w']*))
      | (?P<open> [(\[])
      | (?P<close> [)\]])
      | (?P<word> [^\W\d][\w']*)
      | (?P<stray> [^\s,;`])
    )""",
    re.VERBOSE | re.IGNORECASE,
)
DIGITS = re.compile(r"\d+")
_MODIFIER = re.compile(r"\s*[+-]\s?\d")
QUOTED = r'"[^"]+"'
# An ! against dice, or before the face that would explode, is other bots' again rule.
_QUOTED_OR_COMMENT = re.compile(
    rf"{QUOTED}|(?P<mark>[#＃]|(?<=[^\d!！])[!！](?![>=]|\s*{_FACE}\s*(?:$|[#>+-])))"
)
_MARKS = frozenset("#＃!！→")
_DICE_SO_FAR = re.compile(r" → (\d+ (die|dice)|a chance die|plain dice)$")


def without_comment(text: str) -> tuple[str, str]:
    """The pool, and its comment. A suggestion's count of dice is dropped, in case it was sent."""
    if _MARKS.isdisjoint(text):
        return text, ""
    text = _DICE_SO_FAR.sub("", text)
    for found in _QUOTED_OR_COMMENT.finditer(text):
        if found["mark"]:
            return text[: found.start()], names.tidy(text[found.end() :])
    return text, ""


def scan(text: str) -> Iterator[re.Match[str]]:
    """Yield every token. Separators at the end are cut first, or each would start a new search."""
    return TOKEN.finditer(text.rstrip(_BETWEEN_TOKENS))


def kinds(text: str) -> set[str | None]:
    return {token.lastgroup for token in scan(text)}


def is_plain_words(text: str) -> bool:
    return kinds(text) == {"word"} and bool(re.fullmatch(r"[\w' ]+", text))


def in_quotes(name: str) -> str:
    return '"' + names.tidy(re.sub(r'["()\[\]]', " ", name)) + '"'


def numbers(text: str) -> list[int]:
    return [int(digits) for digits in DIGITS.findall(text)]


@dataclass(slots=True)
class Source:
    """The text that a pool was read from, for respelling it."""

    body: str = ""
    comment: str = ""
    typed: str = ""
    """As it was before its macros were written out."""

    def respelt(self, span: Span, new: str) -> str:
        body = self.body[: span[0]] + new + self.body[span[1] :]
        return f"{body} # {self.comment}" if self.comment else body

    def ambiguous(self, message: str, readings: dict[str, str]) -> AmbiguousError:
        return AmbiguousError(message, self.respelt((0, 0), ""), readings, self.typed)

    def as_comment(self, start: int) -> dict[str, str]:
        """The reading in which words from there on are a remark, as far as any more dice."""
        rest = self.body[start:]
        more = next(_more_dice(rest), None)
        if more is None:
            return {
                f"{self.body[:start].strip()}, with a comment": self.respelt((start, start), "# ")
            }
        remark = rest[:more].rstrip(" ,")
        return {f"'{remark}' is a label": self.respelt((start, start + len(remark)), f"[{remark}]")}

    def without(self, spans: Iterable[Span]) -> str:
        body = self.body
        for start, end in sorted(spans, reverse=True):
            body = f"{body[:start].rstrip()} {body[end:].lstrip()}"
        return body.strip()


def _more_dice(text: str) -> Iterator[int]:
    for token in scan(text):
        is_modifier = _MODIFIER.match(text, token.start())
        if is_modifier or token.lastgroup in {"again", "no_again", "mania", "willpower", "rote"}:
            yield token.start()
