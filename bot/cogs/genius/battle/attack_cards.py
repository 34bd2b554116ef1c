"""The card of an attack that has been made."""

from bot.cogs.genius.dice import throws
from bot.cogs.genius.health import cards as health_cards
from bot.core.cards import text
from bot.core.cards.card import Card, Tone
from bot.core.cards.text import escape, labelled
from rules import names
from rules.genius.battle.attack_options import Move
from rules.genius.battle.attack_result import AttackResult, AttackRoll
from rules.genius.dice.pools import Outcome, Pool

_NO_DEFENSE = {Move.ALL_OUT: "All-out", Move.CHARGE: "A charge"}


def attacked(result: AttackResult) -> Card:
    first, several = result.strikes[0], len(result.strikes) > 1
    exposed = _NO_DEFENSE.get(result.move) if result.move else None
    unspent = f"*{names.count(result.unspent, 'more', 'more')} held back.*"
    tone = Tone.GOOD if result.damage or first.held else Tone.BAD
    return Card(
        title=_title(result),
        who=f"{result.attacker} → {result.targets}",
        tone=throws.TONES[first.throw.outcome] if first.throw and not several else tone,
        lines=[
            text.quote(result.note),
            labelled("With", escape(result.weapon)),
            labelled("Takes time", result.waits),
            *(_volley(result) if several else _single(first)),
            unspent if result.unspent else "",
            f"*{exposed}: no Defense for the rest of the turn.*" if exposed else "",
            f"*Aimed at the {result.at}.*" if result.at and result.attacker_hidden else "",
            "*Their aim is lost.*" if result.lost_aim else "",
            "*Out of turn.*" if result.out_of_turn else "",
            text.block(*_harm(result), text.changes(result.costs)),
        ],
    )


def _title(result: AttackResult) -> str:
    first, total = result.strikes[0], len(result.strikes)
    dramatic = first.throw and first.throw.outcome is Outcome.DRAMATIC_FAILURE
    miss = "DRAMATIC FAILURE" if dramatic else "MISS"
    if result.move is Move.GRAPPLE:
        return f"Grapple: {'HOLD' if first.held else miss}"
    if total == 1:
        return f"Attack: {f'HIT for {result.damage}' if result.damage else miss}"
    hits = sum(strike.injury is not None for strike in result.strikes)
    outcome = f"{hits} of {total} HIT for {result.damage}" if hits else f"all {total} MISS"
    return f"Attack: {outcome}"


def _single(strike: AttackRoll) -> list[str]:
    rolled = labelled("Dice", throws.faces(strike.throw)) if strike.throw else ""
    return [rolled or "*Helpless, so nothing is rolled.*", *_pool_of(strike, "Pool")]


def _pool_of(strike: AttackRoll, label: str) -> list[str]:
    """Where the attacker's part is secret, the target still sees their own part count."""
    pool = strike.pool
    lines = pool_lines(pool, strike.own, label)
    if pool and strike.defenses and pool == pool.unitemised():
        parts = (text.tied(one.label, text.signed(one.dice)) for one in strike.defenses)
        lines[-1] += f", after {names.listing(parts, 'and')}"
    return lines


def pool_lines(
    pool: Pool | None, own: Pool | None, label: str = "Pool", against: str = "defenses"
) -> list[str]:
    """Where the target's part is the GM's secret, the attacker's `own` is still itemised."""
    if pool is None:
        return []
    final = throws.arithmetic(pool)
    if own is None or pool != pool.unitemised():
        return [labelled(label, final)]
    is_same = throws.size(pool) == throws.size(own)
    return [
        labelled(label, throws.arithmetic(own)),
        labelled(f"After their {against}", "" if is_same else final),
    ]


def _volley(result: AttackResult) -> list[str]:
    """The first pool in full, then a line a blow, with what differs in its pool."""
    first = result.strikes[0]
    lines = _pool_of(first, "First pool")
    for number, strike in enumerate(result.strikes, start=1):
        who = escape(strike.target) if result.sprayed > 1 else f"Blow {number}"
        rolled = throws.faces(strike.throw) if strike.throw else "helpless"
        dramatic = strike.throw and strike.throw.outcome is Outcome.DRAMATIC_FAILURE
        miss = "dramatic failure" if dramatic else "miss"
        outcome = f"hit for **{strike.injury.amount}**" if strike.injury else miss
        differs = _difference(first.pool, strike.pool) if first.pool and strike.pool else ""
        lines.append(f"**{who}:** {rolled} → {outcome}{differs}")
    return lines


def _difference(first: Pool, pool: Pool) -> str:
    if pool == pool.unitemised():
        return ""
    had, has = ({part.label: part.dice for part in one.parts} for one in (first, pool))
    changed = [label for label in had | has if had.get(label) != has.get(label) and label]
    said = (f"{escape(label)} {text.signed(has.get(label, 0))}" for label in changed)
    return f" *({', '.join(said)})*" if changed else ""


def _harm(result: AttackResult) -> list[str]:
    """Blows that follow each other on one body are told as one injury."""
    lines, running = [], None
    for strike, following in zip(result.strikes, (*result.strikes[1:], None), strict=True):
        if strike.injury:
            running = strike.injury.added_to(running)
        same_body = following and following.target == strike.target and result.sprayed == 1
        if running and (not same_body or running.state == "down" or strike.knockout):
            lines += health_cards.injury_lines(running)
            running = None
        lines += _aftermath(strike, result.attacker)
    if any(strike.blunted for strike in result.strikes):
        lines.append("Bulletproof armor made it bashing.")
    return lines


def _aftermath(strike: AttackRoll, attacker: str) -> list[str]:
    lines = [f"{escape(strike.target)} is no longer {stance}." for stance in strike.broken]
    if strike.held:
        lines.append(f"**{escape(attacker)} has hold of {escape(strike.target)}.**")
        lines.append("The grapple's moves are on the board, under **Dodge, aim and more**.")
    if strike.knockout:
        verdict = "fails" if strike.out_for else "shakes it off"
        lines.append(labelled("Against knockout", f"{throws.faces(strike.knockout)}: {verdict}"))
    if strike.out_for:
        lines.append(f"**Knocked out for {names.count(strike.out_for, 'turn')}.**")
    return lines
