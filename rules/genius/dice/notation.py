"""Reads a typed pool. It knows no sheet: its words are left for `lookup`."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache
from typing import cast

from rules import limits, names
from rules.errors import RuleError
from rules.genius.dice import ambiguity, tokens
from rules.genius.dice.pools import Again
from rules.genius.dice.terms import Initiative, Label, Notation, Number, PlainDice, Term, Words
from rules.genius.dice.tokens import TOKEN, Source, Span, without_comment
from rules.genius.limits import REPEATS
from rules.genius.track import Wound

_LARGEST_NUMBER = 999_999
_ENCLOSED = re.compile(r"([^()\[\]]*)[)\]]")
_WOUND = re.compile(r"\d++[\s(]*([bla])")
_OPTIONS = {"again", "no_again", "mania", "willpower", "device", "rote"}
_WORDS = {"word", "quoted", "dot", "stray", "initiative"}
_REPEAT_BY_HASH = re.compile(r"(\d+)#\s*\d*d\d", re.IGNORECASE)


def parse(text: str, typed: str | None = None, *, may_be_empty: bool = False) -> Notation:
    """One pool. `typed` is the text before its macros were written out.

    One that only adds to another, as `wp` does to a weapon's, `may_be_empty` of dice.
    """
    pool = parse_line(text, typed, may_be_empty=may_be_empty)
    if pool.times > 1:
        raise RuleError(f"Only /roll's pool repeats. Leave out the {pool.times}x.")
    if pool.versus:
        raise RuleError("Only the pool of /roll or /odds takes vs. Leave out the second pool.")
    return pool


@lru_cache(maxsize=256)
def parse_line(text: str, typed: str | None = None, *, may_be_empty: bool = False) -> Notation:
    """A pool that may be repeated or contested. People roll the same few over and over."""
    limits.POOL_TEXT.check(len(text))
    body, comment = without_comment(text)
    body = names.plain_within(body, limits.POOL_TEXT)
    source = Source(body, comment, text if typed is None else typed)
    if comment and (repeat := _REPEAT_BY_HASH.match(source.typed)):
        raise source.ambiguous(
            f"# starts a comment. To roll {repeat[1]} times, type {repeat[1]}x {comment}.",
            {f"{repeat[1]} separate rolls": f"{repeat[1]}x {comment}"},
        )
    pool = _Parser(source, 0, may_be_empty=may_be_empty).read()
    pool.comment = comment
    labels = (*pool.labels, *pool.versus.labels) if pool.versus else pool.labels
    if labels:
        pool.comment = ", ".join(filter(None, [comment, *(label.text for label in labels)]))
    return pool


def without_points(text: str, *, specialty: bool = True) -> str:
    """The pool without its comment, Willpower or Mania, to offer for another roll."""
    body = names.plain(without_comment(text)[0]).lower()
    if not specialty:
        body = re.sub(r"(?<=[^\W\d])\s*\((?=[^()]*?[^\W\d])[^()]*\)", "", body)
    dropped = {"mania", "willpower", "device", *([] if specialty else ["dot"])}
    kept = "".join(token[0] for token in tokens.scan(body) if token.lastgroup not in dropped)
    return re.sub(r"\+\s*(?=[+-]|$)", "", kept).strip()


class _Parser:
    """Reads one side of a line, from `start`."""

    def __init__(self, source: Source, start: int, *, may_be_empty: bool = False) -> None:
        self.may_be_empty = may_be_empty
        self.source = source
        self.pool = Notation(source=source)
        self.start = self.position = start
        self.end = len(source.body)
        self.sign: int | None = None
        self.group_signs = [1]
        self.span = self.last_term = (start, start)
        self.kind = ""
        self.seen: set[str] = set()
        self.prose: Span | None = None
        """The first word that may have begun a remark."""

    def read(self) -> Notation:
        try:
            body = self.source.body
            while self.position < self.end and (token := TOKEN.match(body, self.position)):
                self.kind = kind = str(token.lastgroup)
                self.span, self.position = token.span(kind), token.end()
                if kind == "versus":
                    self._versus()
                    break
                _TAKERS.get(kind, _Parser.refuse)(self, token[kind].lower())
                self.seen.add(kind)
            return self._finish()
        except RuleError as error:
            if self.prose:
                raise ambiguity.or_comment(error, self.source, self.prose) from None
            raise

    def refuse(self, text: str) -> None:
        if refusal := _AMBIGUOUS.get(self.kind):
            raise refusal(self.source, self.span)
        if self.kind == "foreign":
            raise RuleError(
                f"'{text}' is another game's rule, which Igor does not have. "
                "Give a pool such as 7 9again, or a sum such as 2d6+1."
            )
        raise RuleError(f"Igor cannot read '{text}' in a pool. Start a comment with #.")

    def skip(self, text: str) -> None:
        pass

    def number(self, text: str) -> None:
        self._term(Number(self._signed() * sum(_amounts(text))))
        if letter := _WOUND.match(text):
            self.pool.wound = Wound.lettered(letter[1])

    def _finish(self) -> Notation:
        pool = self.pool
        if self.sign is not None:
            raise RuleError("The pool ends in a + or -. Finish the sum, or drop the sign.")
        if -1 in self.group_signs:
            raise RuleError("A bracket after a minus sign is never closed. End it with ).")
        if not pool.terms and not self.may_be_empty:
            if pool.mania:
                raise RuleError("Give the pool, then how much Mania, as in 5 mania 2.")
            raise RuleError("There are no dice in that. Try 7, 7 9again or int+science.")
        if "plain" in self.seen or "initiative" in self.seen:
            self._pool_or_sum()

        return pool

    def _pool_or_sum(self) -> None:
        pool = self.pool
        plain = [term for term in pool.terms if isinstance(term, PlainDice)]
        summable = all(isinstance(term, Number | PlainDice | Initiative) for term in pool.terms)
        summable = summable and not self.seen & {*_OPTIONS, "target", "cod"}
        if self.seen.isdisjoint({"sum", "initiative", "uncounted"}) and _are_d10s(plain):
            if len(pool.terms) == 1:
                pool.terms = [Number(plain[0].count)]
                return
            if any(term.count > 1 for term in plain):
                raise ambiguity.pool_or_sum(self.source, self.start, self.end, may_sum=summable)
        if not summable:
            if "initiative" in self.seen:
                raise RuleError("Initiative is one d10 plus your modifier. Add only numbers to it.")
            raise RuleError(
                "Plain dice such as 2d6 are summed, and take only numbers. "
                "For a pool of d10s leave out the d10, as in 7+2 9again."
            )
        limits.DICE.check(sum(term.count for term in plain))
        for term in plain:
            limits.SIDES.check(term.sides)
            if term.sides < 2 or not term.count:
                raise RuleError(
                    "Plain dice need at least one die with at least two sides, as in 2d6."
                )

    def _signed(self) -> int:
        return (self.sign or 1) * self.group_signs[-1]

    def plus_or_minus(self, text: str) -> None:
        if self.sign == -1:
            raise RuleError("There are two signs in a row. Put a number or a trait between them.")
        self.sign = -1 if text in {"-", "➖", "minus"} else 1

    def _term(self, term: Term) -> None:
        if self.pool.terms and self.sign is None:
            raise ambiguity.side_by_side(self.source, self.last_term, self.span)
        self.pool.terms.append(term)
        self.sign, self.last_term = None, self.span

    def plain(self, text: str) -> None:
        *count, sides = _amounts(text.replace("%", "100"))
        if not count:
            self.seen.add("uncounted")
        self._term(PlainDice(self._signed(), count[0] if count else 1, sides))

    def cod(self, text: str) -> None:
        dice, *again = _amounts(text)
        self._term(Number(self._signed() * dice))
        self.pool.rote |= text.endswith("r")
        if again:
            self._again(again[0])

    def initiative(self, text: str) -> None:
        if self._signed() < 0 or "initiative" in self.seen:
            raise RuleError("Initiative comes once, and is not subtracted. Try init or init+2.")
        self._term(Initiative())

    def word(self, text: str) -> None:
        if text == "mania":
            raise RuleError("Say how much Mania, as in int+science mania 2.")
        terms, word, after = self.pool.terms, text.strip('"'), ""
        if terms and self.sign is None:
            if not self.prose and word == text and ambiguity.may_be_prose(word):
                self.prose = self.span
            after = self.source.body[slice(*self.last_term)]
        if after and isinstance(last := terms[-1], Words):
            if last.specialty:
                terms[-1] = replace(last, specialty=_longer(last.specialty, word, self.span))
            else:
                terms[-1] = _longer(last, word, self.span)
        else:
            terms.append(Words(self._signed(), (word,), after=after, spans=(self.span,)))
        self.sign, self.last_term = None, self.span

    def specialty(self, text: str) -> None:
        terms = self.pool.terms
        last = terms[-1] if terms and self.sign is None else None
        if not isinstance(last, Words) or last.specialty:
            raise RuleError("One specialty can follow a Skill, as in science (optics).")
        words = Words(1, (text.lstrip(". ").replace('"', "").strip(),), spans=(self.span,))
        terms[-1] = replace(last, specialty=words)

    def open(self, bracket: str) -> None:
        """Brackets hold a specialty, a label, or a group of terms."""
        body, terms = self.source.body, self.pool.terms
        last = terms[-1] if terms and self.sign is None else None
        inside = _ENCLOSED.match(body, self.position)
        if inside is None or not _is_aside(bracket, inside[1].strip(), last, body[inside.end() :]):
            self.group_signs.append(self._signed())
            self.sign = self.sign and 1
            return
        text, self.span, self.position = (
            inside[1].strip(),
            (self.span[0], inside.end()),
            inside.end(),
        )
        if bracket == "(" and isinstance(last, Words) and not last.specialty:
            self.specialty(text.lower())
        elif bracket == "(" and (re.search(r"[+-]\s?\d", text) or tokens.kinds(text) & _OPTIONS):
            raise ambiguity.dice_in_label(self.source, self.span)
        else:
            self.pool.labels += (Label(text.replace('"', ""), self.span, last),)

    def close(self, bracket: str) -> None:
        if len(self.group_signs) == 1:
            raise RuleError(f"There is a {bracket} that closes nothing. Drop it, or open it.")
        if self.sign is not None:
            raise RuleError(f"There is a sign just before a {bracket}. Put a number after it.")
        self.group_signs.pop()

    def times(self, text: str) -> None:
        start = self.span[0]
        if start and self.source.body[start - 1].isdigit():
            raise ambiguity.multiplied(self.source, self.span)
        [times] = _amounts(text)
        if "times" in self.seen or self.sign or not times:
            raise RuleError("Say once how many rolls, as in 3x dex+firearms or 5 x3.")
        REPEATS.check(times)
        self.pool.times = times

    def target(self, text: str) -> None:
        [number] = _amounts(text)
        lowest = number + 1 if ">" in text and "=" not in text else number
        if lowest != 8:
            raise ambiguity.other_target(self.source, self.span, lowest)

    def _versus(self) -> None:
        if self.start:
            raise RuleError("A contest has two sides. Keep one vs.")
        self.end = self.span[0]
        self.pool.versus = _Parser(self.source, self.position).read()

    def option(self, text: str) -> None:
        if self._signed() < 0:
            raise RuleError(f"'{text}' cannot be subtracted. Drop the minus sign.")
        self.sign = None
        match self.kind:
            case "mania":
                self.pool.mania += _amounts(text)[0]
            case "again":
                self._again(_amounts(text)[0])
            case "no_again":
                self._again(None)
            case "rote":
                self.pool.rote = True
            case "device":
                self.pool.device = True
            case "willpower" if self.pool.willpower:
                raise RuleError("Only one point of Willpower can be spent on a roll.")
            case "willpower":
                self.pool.willpower = True

    def _again(self, face: int | None) -> None:
        if face not in {8, 9, 10, None}:
            raise RuleError(f"There is no {face}-again. Use 8again, 9again or noagain.")
        if "again" in self.seen and face != self.pool.again:
            raise RuleError("The pool has two different again rules. Keep one.")
        self.pool.again = cast(Again, face)
        self.seen.add("again")


_TAKERS: dict[str, Callable[[_Parser, str], None]] = {
    "number": _Parser.number,
    "sign": _Parser.plus_or_minus,
    "word": _Parser.word,
    "quoted": _Parser.word,
    "dot": _Parser.specialty,
    "plain": _Parser.plain,
    "cod": _Parser.cod,
    "initiative": _Parser.initiative,
    "open": _Parser.open,
    "close": _Parser.close,
    "times": _Parser.times,
    "target": _Parser.target,
    **dict.fromkeys(_OPTIONS, _Parser.option),
    **dict.fromkeys(["stop", "command", "sum"], _Parser.skip),
}
_AMBIGUOUS: dict[str, Callable[[Source, Span], RuleError]] = {
    "either_again": ambiguity.either_again,
    "either_times": ambiguity.either_times,
    "counted_willpower": ambiguity.counted_willpower,
    "exploding": ambiguity.exploding,
}


def _amounts(text: str) -> list[int]:
    return [_amount(text)] if text.isdecimal() else list(map(_amount, tokens.DIGITS.findall(text)))


def _amount(digits: str) -> int:
    amount = int(digits)
    if amount > _LARGEST_NUMBER:
        limits.DICE.check(amount)
    return amount


def _are_d10s(plain: list[PlainDice]) -> bool:
    return plain[0].sign > 0 and all(term.sides == 10 for term in plain)


def _longer(run: Words, word: str, span: Span) -> Words:
    return Words(run.sign, (*run.words, word), run.specialty, run.after, (*run.spans, span))


def _is_aside(bracket: str, inside: str, follows: Term | None, rest: str) -> bool:
    """Whether brackets hold words about a term, and not terms of their own."""
    if bracket == "(" and isinstance(follows, Words) and inside.isdecimal():
        return True
    if not tokens.kinds(inside) & _WORDS:
        return False
    if follows is None:
        return bracket == "[" and bool(re.match(r'\s*[\w"(]', rest))
    return bracket == "[" or not inside.startswith(("+", "-"))
