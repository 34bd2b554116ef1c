"""Pools saved under a name. They are kept as text, so they follow the sheet."""

import re
from typing import Annotated, Any, ClassVar, Self

from pydantic import Field

from rules import names
from rules.errors import RuleError
from rules.genius import limits
from rules.genius.acting import quoting
from rules.genius.dice import notation, tokens
from rules.genius.dice.terms import Notation, Words
from rules.genius.dice.tokens import without_comment
from rules.genius.sheet.actor import ratings
from rules.genius.sheet.genius import Genius
from rules.genius.sheet.sheet import Sheet
from rules.genius.traits import ABBREVIATIONS
from rules.model import Document, Name
from rules.personal import Contains


class Macros(Document):
    """One person's macros in a campaign. The id is their user id."""

    KIND: ClassVar = "macros"

    id: Annotated[int, Contains.OWNER] = 0
    pools: dict[Name, str] = Field(default_factory=dict)

    @classmethod
    def personal_data(cls, own: Self | None) -> dict[str, Any]:
        return {"macros": own.pools if own else {}}

    def expand(self, text: str, *geniuses: Genius | None) -> str:
        """The pool with each macro written out, and the names from those sheets in quotes.

        A macro's comment serves if the pool has none.
        """
        text = quoting.quoted(text, geniuses, self.pools)
        if not self.pools:
            return text
        pool, comment = without_comment(text)
        comments = [comment]

        def written_out(match: re.Match[str]) -> str:
            if not match["name"]:
                return match[0]
            if match["minus"]:
                raise RuleError(f"The macro {match['name']} cannot be subtracted.")
            dice, remark = without_comment(self.pools[match["name"]])
            comments.append(remark)
            return dice

        known = "|".join(map(re.escape, sorted(self.pools, key=len, reverse=True)))
        # Names, specialties and labels are matched first, only so that they are passed over.
        passed_over = rf"{tokens.QUOTED}|(?<=\w)\s*\([^()]*\)|\[[^\[\]]*\]|\.[\w']+"
        pattern = rf"{passed_over}|(?P<minus>- ?)?(?<![\w'])(?P<name>{known})(?![\w'])"
        pool = re.sub(pattern, written_out, names.key(pool))
        comment = next(filter(None, comments), "")
        return f"{pool} # {comment}" if comment else pool

    def saving(self, typed_name: str, pool: str, genius: Genius | None) -> "Macros":
        """Other macros in the pool are written out now, so that none can loop."""
        name = _usable_name(typed_name, genius.sheet if genius else None)
        pools = self.pools | {name: names.tidy(self.expand(pool, genius))}
        limits.MACROS.check(len(pools))
        return self.but(pools=pools)

    def find(self, typed: str) -> str:
        return names.find(typed, self.pools, "macro of yours")

    def without(self, name: str) -> "Macros":
        return self.but(pools={other: pool for other, pool in self.pools.items() if other != name})


def _usable_name(typed: str, sheet: Sheet | None) -> str:
    name = names.checked_key(typed)
    try:
        only_words = notation.parse(name) == Notation([Words(1, tuple(name.split()))])
    except RuleError:
        only_words = False
    traits = ["dice", "die", "again", "no", *ABBREVIATIONS, *ratings(sheet or Sheet())]
    if not only_words or any(f" {name} " in f" {trait} " for trait in traits):
        raise RuleError(
            f"'{typed}' means something in a pool already. Pick a plain word of your own."
        )
    return name
