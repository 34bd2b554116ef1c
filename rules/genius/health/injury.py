"""Wounds on a sheet: taking them, staying conscious, and healing."""

import re
from typing import ClassVar, Literal, Self

from rules import names, secrecy
from rules.consequences import Told
from rules.dice import Dice
from rules.errors import RuleError
from rules.genius.character.genius import Genius
from rules.genius.character.merits import Merit
from rules.genius.character.sheet import Sheet
from rules.genius.character.traits import Attribute
from rules.genius.dice import modifiers, pools
from rules.genius.dice.pools import Pool, Throw
from rules.genius.health.track import Track, Wound
from rules.genius.house_rules import GeniusRules
from rules.model import Frozen, Result, Topic

DAY = 24 * 60
MINUTES_TO_HEAL = {Wound.BASHING: 15, Wound.LETHAL: 2 * DAY, Wound.AGGRAVATED: 7 * DAY}
QUICK_HEALING = {Wound.BASHING: 8, Wound.LETHAL: DAY, Wound.AGGRAVATED: 4 * DAY}
_MINUTES_IN = {"minutes": 1, "mins": 1, "hours": 60, "hrs": 60, "days": DAY, "weeks": 7 * DAY}
_SPAN = re.compile(r"[\s,]*(?:and )?(\d{1,6}(?:\.\d+)?|an? |one )\s*([a-z]+)")

State = Literal["unhurt", "hurt", "down", "unconscious", "dying", "dead"]


class Injury(Frozen):
    """Damage to one body, of a character or of anyone else in a battle."""

    name: str
    hidden: bool
    amount: int
    kind: Wound
    vulnerable_to: str = ""
    before: Track | None
    after: Track | None
    state: State
    consciousness: Throw | None = None

    def for_players(self) -> Self:
        if not self.hidden:
            return self
        return self.but(
            before=None, after=None, consciousness=None, vulnerable_to="", state=veiled(self.state)
        )

    def __str__(self) -> str:
        kind = Wound.AGGRAVATED if self.vulnerable_to else self.kind
        return f"{self.name} takes {self.amount} {kind} and is {self.state}"


class HealthResult(Result):
    TOPIC: ClassVar = Topic.HEALTH


class Damaged(HealthResult):
    TAG: ClassVar = "genius.damage"

    injury: Injury

    def summary(self) -> str:
        return str(self.injury)

    def for_players(self) -> Self:
        return self.but(injury=self.injury.for_players())


class Reeled(HealthResult):
    """A roll to stay conscious for another turn."""

    TAG: ClassVar = "genius.consciousness"

    name: str
    throw: Throw

    def summary(self) -> str:
        return f"{self.name} {'stays conscious' if self.throw.successes else 'passes out'}"


class Healed(HealthResult):
    TAG: ClassVar = "genius.healing"

    name: str
    before: Track
    after: Track
    rested: int = 0
    still_needed: int = 0
    """Minutes of rest until the next wound closes."""

    def summary(self) -> str:
        closed = self.before.damage.total - self.after.damage.total
        return f"{self.name} heals {names.count(closed, 'wound')}"


def state_of(sheet: Sheet) -> State:
    track = sheet.track
    if track.is_dead or track.is_dying:
        return "dead" if track.is_dead else "dying"
    if sheet.unconscious:
        return "unconscious"
    return "hurt" if sheet.damage.total else "unhurt"


def veiled(state: State) -> State:
    """All that players learn of the GM's combatants."""
    return state if state in {"unhurt", "hurt"} else "down"


def require_able(genius: Genius) -> None:
    if veiled(state := state_of(genius.sheet)) == "down":
        raise RuleError(f"{genius.name} is {state}, and cannot do that.")


def is_reeling(sheet: Sheet) -> bool:
    return sheet.track.is_full and state_of(sheet) == "hurt"


def hurt(
    genius: Genius, amount: int, kind: Wound, source: str, dice: Dice
) -> tuple[Genius, Injury]:
    sheet = genius.sheet
    if sheet.track.is_dead:
        raise RuleError(f"{genius.name} is already dead.")
    weakness = vulnerability(sheet, source)
    track = sheet.track.wounded(amount, Wound.AGGRAVATED if weakness else kind)
    worse = (track.damage.lethal, track.damage.aggravated) != (
        sheet.damage.lethal,
        sheet.damage.aggravated,
    )
    after = genius.but(sheet=sheet.but(damage=track.damage, rested=0 if worse else sheet.rested))
    throw = None
    if amount and is_reeling(after.sheet):
        after, reeled = stay_conscious(after, dice)
        throw = reeled.throw
    injury = Injury(
        name=genius.name,
        hidden=genius.hidden,
        amount=amount,
        kind=kind,
        vulnerable_to=weakness,
        before=sheet.track,
        after=track,
        state=state_of(after.sheet),
        consciousness=throw,
    )
    return after, injury


def vulnerability(sheet: Sheet, source: str) -> str:
    """The one that makes damage from this source aggravated, if any."""
    return next((one for one in sheet.vulnerabilities if _names(source, one)), "")


def wound(genius: Genius, amount: int, kind: Wound, source: str, dice: Dice) -> Told:
    after, harm = hurt(genius, amount, kind, source, dice)
    return Told(
        Damaged(injury=harm, note=names.tidy(source), audience=secrecy.about(genius)), after
    )


def is_convalescent(sheet: Sheet) -> bool:
    """The dying are not: whether they last the night is the GM's to say."""
    return bool(sheet.damage.total) and state_of(sheet) in {"hurt", "unconscious"}


def stay_conscious(genius: Genius, dice: Dice) -> tuple[Genius, Reeled]:
    throw = pools.roll(wakefulness(genius), dice)
    after = genius.but(sheet=genius.sheet.but(unconscious=not throw.successes))
    return after, Reeled(name=genius.name, throw=throw, audience=secrecy.about(genius))


def wakefulness(genius: Genius) -> Pool:
    """The pool to stay conscious. Wounds do not count against it."""
    pool = Pool.of("Stamina", genius.sheet.attributes[Attribute.STAMINA])
    return modifiers.under(
        pool.but(traits=(Attribute.STAMINA,)), genius.conditions, is_action=False
    )


def heal(
    genius: Genius, amount: int, kind: Wound | None, rules: GeniusRules
) -> tuple[Genius, Healed]:
    before = genius.sheet.track
    after = before.healed(amount, kind)
    if after == before:
        raise RuleError(f"{genius.name} has no {f'{kind} ' if kind else ''}wounds to heal.")
    only_bruises = after.damage.but(bashing=0) == before.damage.but(bashing=0)
    return _mended(genius, after, genius.sheet.rested if only_bruises else 0, rules)


def rest(genius: Genius, minutes: int, rules: GeniusRules) -> tuple[Genius, Healed]:
    """The rightmost wound heals first. Time left over counts toward the next serious one."""
    track, saved, left = genius.sheet.track, genius.sheet.rested, minutes
    if track.is_dead or not track.damage.total:
        raise RuleError(f"{genius.name} {'is dead' if track.is_dead else 'has no wounds to heal'}.")
    needed = 0
    takes = QUICK_HEALING if genius.sheet.merit(Merit.QUICK_HEALER) else MINUTES_TO_HEAL
    for wound in filter(None, reversed(track.boxes)):
        serious = wound is not Wound.BASHING
        if left < (cost := max(0, takes[wound] - (saved if serious else 0))):
            needed, saved = (cost - left, saved + left) if serious else (cost, saved)
            break
        track, left, saved = track.healed(1), left - cost, 0 if serious else saved
    after, result = _mended(genius, track, saved if track.damage.total else 0, rules)
    if after == genius:
        raise RuleError(f"That is too short a rest: a bashing wound takes {needed} minutes.")
    return after, result.but(rested=minutes, still_needed=needed)


def minutes_in(text: str) -> int:
    """Reads a span such as `45 min`, `a week` or `2d 6h`."""
    rest, total = names.key(text), 0.0
    while span := _SPAN.match(rest):
        unit = next((n for word, n in _MINUTES_IN.items() if word.startswith(span[2])), None)
        if unit is None:
            break
        total += unit * (float(span[1]) if span[1][0].isdigit() else 1)
        rest = rest[span.end() :]
    if rest or total < 1:
        raise RuleError(f"Igor cannot read '{text}' as a time. Try 45 minutes, 2 days or 1 week.")
    return int(total)


def _mended(genius: Genius, track: Track, rested: int, rules: GeniusRules) -> tuple[Genius, Healed]:
    """Healing is a gain, and is announced as any other is."""
    sheet = genius.sheet
    still_out = sheet.unconscious and track.is_full
    after = genius.having(damage=track.damage, rested=rested, unconscious=still_out)
    audience = secrecy.about(genius, concealed=not rules.announce_edits)
    return after, Healed(name=genius.name, before=sheet.track, after=track, audience=audience)


def _names(source: str, vulnerability: str) -> bool:
    """Whether the source has the vulnerability among its words, as "Lightning gun" does."""
    source, vulnerability = (
        " ".join(re.findall(r"\w+", names.key(t))) for t in (source, vulnerability)
    )
    return bool(source) and f" {vulnerability} " in f" {source} "
