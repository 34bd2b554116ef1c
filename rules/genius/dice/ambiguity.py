"""Spellings that have two readings, or one that is only a guess."""

import re

from rules.errors import AmbiguousError, RuleError
from rules.genius.dice import tokens
from rules.genius.dice.tokens import Source, Span
from rules.genius.traits import CATEGORY

_SMALL_WORDS = {"for", "the", "with", "from", "into", "because", "against", "while", "when"}


def is_small_talk(word: str) -> bool:
    """After a mere space, `at` is not Athletics."""
    return len(word) < 3 or word in _SMALL_WORDS


def may_be_prose(word: str) -> bool:
    return is_small_talk(word) or not any(trait.startswith(word) for trait in CATEGORY)


def or_comment(error: RuleError, source: Source, span: Span) -> AmbiguousError:
    """What could not be read may be part of a remark that began with that word."""
    word, readings = source.body[slice(*span)], source.as_comment(span[0])
    message = f"If '{word}' starts a comment, put # before it."
    if is_small_talk(word.lower()):
        return source.ambiguous(message, readings)
    others = error.readings if isinstance(error, AmbiguousError) else {}
    return source.ambiguous(f"{error} {message}", {**readings, **others})


def side_by_side(source: Source, first: Span, second: Span) -> AmbiguousError:
    """Two terms with no sign between."""
    before, text = source.body[slice(*first)], source.body[slice(*second)]
    readings = {f"Add {text}": source.respelt(second, f"+{text}")}
    if text.isdecimal() and tokens.is_plain_words(before):
        readings[f"{text} dice for {before}"] = source.respelt(first, f"[{before}]")
    elif before.isdecimal() and not first[0] and "d" in text.lower():
        readings[f"Roll {text} {before} times"] = source.respelt(first, f"{before}x")
    if text in {"8", "9", "10"}:
        return source.ambiguous(
            f"Bots disagree on what '{before} {text}' means. Type {before} {text}again "
            f"for {text}-again, or {before}+{text} to add them.",
            {f"{text}-again": source.respelt(second, f"{text}again"), **readings},
        )
    return source.ambiguous(
        f"'{before} {text}' is ambiguous. Type {before}+{text} to add them, "
        f"or {before} 9again for an again rule. Start a comment with #.",
        readings,
    )


def pool_or_sum(source: Source, start: int, end: int, *, may_sum: bool) -> AmbiguousError:
    """Several d10s and more, as in 5d10+2."""
    text = source.body[start:end].strip()
    pool = re.sub(r"(?i)(?<=\d)\s?d10s?", "", text)
    start = source.body.index(text, start)
    span = start, start + len(text)
    readings = {f"Pool: {pool}": source.respelt(span, pool)}
    if not may_sum:
        return source.ambiguous(f"For a pool of d10s leave out the d10, as in {pool}.", readings)
    return source.ambiguous(
        f"'{text}' has two readings. Type {pool} for a pool that counts successes, "
        f"or sum {text} to add up the faces.",
        {**readings, f"Sum: {text}": source.respelt(span, f"sum {text}")},
    )


def either_again(source: Source, span: Span) -> AmbiguousError:
    one, other = tokens.numbers(text := source.body[slice(*span)])
    return source.ambiguous(
        f"'{text}' has two readings. Type {one} {other}again or {other} {one}again.",
        {
            f"{dice} dice, {face}-again": source.respelt(span, f"{dice} {face}again")
            for dice, face in ((one, other), (other, one))
        },
    )


def either_times(source: Source, span: Span) -> AmbiguousError:
    one, other = tokens.numbers(text := source.body[slice(*span)])
    return source.ambiguous(
        f"'{text}' has two readings. Type {one}x {other} for {one} rolls, "
        f"or {other}x {one} for {other}.",
        {
            f"{times} rolls of {dice}": source.respelt(span, f"{times}x {dice}")
            for times, dice in ((one, other), (other, one))
        },
    )


def multiplied(source: Source, span: Span) -> AmbiguousError:
    text = source.body[slice(*span)]
    [times] = tokens.numbers(text)
    return source.ambiguous(
        f"Igor does not multiply. For {times} separate rolls, put a space before {text}.",
        {f"{times} separate rolls": source.respelt(span, f" {text}")},
    )


def counted_willpower(source: Source, span: Span) -> AmbiguousError:
    return source.ambiguous(
        "wp adds its three dice by itself. Type +wp for those alone, or +3+wp for three more.",
        {"Willpower's 3 dice": source.respelt(span, "wp"), "3 more": source.respelt(span, "3+wp")},
    )


def exploding(source: Source, span: Span) -> RuleError:
    """Other bots' ! and e, which agree neither on the faces nor on counting successes."""
    text = source.body[slice(*span)]
    if re.search(r"(?i)d(?!10)\d", source.body):
        return RuleError(f"Plain dice do not explode, so drop the {text}. Start a comment with #.")
    face = max(tokens.numbers(text), default=10)
    if face not in {8, 9, 10}:
        return RuleError(f"There is no {face}-again. Use 8again, 9again or noagain.")
    faces = [face]
    if text.rstrip("0123456789 ").endswith(">"):
        faces = [again for again in (8, 9, 10) if again >= face]
    readings = {f"{again}-again": source.respelt(span, f" {again}again ") for again in faces}
    if text.strip() == "!" and re.match(r"\s*[^\W\d]{2}", source.body[span[1] :]):
        readings = {"The rest is a comment": source.respelt(span, " # ")}
    dice = re.sub(r"(?i)(?<=\d)d10", "", source.body[: span[0]]).strip()
    spelt = dice if face == 10 else f"{dice} {face}again"
    return source.ambiguous(
        f"Bots disagree on what '{text.strip()}' does to dice. Igor rolls 10s again unless you add "
        f"9again, 8again or noagain: type {spelt}. Start a comment with #.",
        readings,
    )


def other_target(source: Source, span: Span, lowest: int) -> RuleError:
    text = source.body[slice(*span)]
    message = (
        f"'{text}' makes {lowest} the target number, but in Genius a die always succeeds on 8 or "
        "more. Leave it out, and add or take off dice instead."
    )
    if tokens.numbers(text) == [8]:
        # Roll20's >8 includes the 8.
        return source.ambiguous(message, {"Succeed on 8 or more": source.respelt(span, ">=8")})
    return RuleError(message)


def dice_in_label(source: Source, span: Span) -> AmbiguousError:
    text = source.body[slice(*span)]
    return source.ambiguous(
        f"Nothing in {text} would count. Put dice outside the brackets, as in 7-2 (darkness).",
        {"It is only a label": source.respelt(span, f"[{text[1:-1]}]")},
    )
