"""Before the blow: the odds, with a menu for each choice."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from discord import ButtonStyle

from bot.cogs.genius.battle import lineup as lineups
from bot.cogs.genius.battle.lineup import COVERS, DISTANCES, MOVES, SPOTS, Lineup
from bot.cogs.genius.battle.lineup_cards import (
    ADJUST,
    LAST_SWING,
    SWING,
    TARGETS,
    TYPE_POOL,
    caught_menu,
)
from bot.cogs.genius.conditions import menus
from bot.cogs.genius.dice import throws
from bot.core.cards import text
from bot.core.cards.card import MENU_SIZE, Button, Card, Field, Menu, Option, Tone, to
from bot.core.cards.text import escape, labelled
from rules import names
from rules.errors import RuleError
from rules.genius.battle import ammunition, attack, attack_odds, attack_pool
from rules.genius.battle.attack_odds import Outlook
from rules.genius.battle.attack_options import Distance, Move
from rules.genius.battle.attack_pool import PreparedAttack
from rules.genius.battle.battlefield import Battlefield, Fighter
from rules.genius.sheet.equipped import UNARMED, Wielded

MOST_MANIA_OFFERED = 20
_BANDS = (Distance.SHORT, Distance.MEDIUM, Distance.LONG)
Choice = tuple[str, Lineup]
"""A label, and the attack as it would be with that choice."""


@dataclass(frozen=True)
class Preview:
    fight: Battlefield
    lineup: Lineup
    remark: str = ""

    @classmethod
    def opening(cls, fight: Battlefield, lineup: Lineup) -> "Preview":
        """Where their weapon is ruled out, as a gun is in a grapple, it starts from their fists."""
        wanted = cls(fight, lineup)
        try:
            wanted._prepare(lineup)
        except RuleError as refusal:
            unarmed = Lineup(lineup.attacker, UNARMED.id, lineup.count, targets=lineup.targets)
            try:
                wanted._prepare(unarmed)
            except RuleError:
                raise refusal from None
            return cls(fight, unarmed, f"*{escape(str(refusal))}*")
        return wanted

    def card(self) -> Card:
        lineup = self.lineup
        attacker, aimed_at = lineup.cast(self.fight)
        attack.check_targets(aimed_at)
        prepared = self._prepare(lineup)
        attack.require_other(prepared, aimed_at)
        if prepared.blast:
            return self._blast_card(prepared, aimed_at)
        outlooks = [attack_odds.outlook(self.fight, prepared, target) for target in aimed_at]
        first, several = outlooks[0], len(aimed_at) > 1
        whom = names.listing((target.row.name for target in aimed_at), "and")
        fields = [
            Field(target.row.name, "\n".join(_odds_lines(prepared, outlook)))
            for target, outlook in zip(aimed_at, outlooks, strict=True)
        ]
        return Card(
            title="Grapple" if prepared.style.grapple else f"Attack: {_armed_with(prepared)}",
            who=f"{names.times(attacker.row.name, lineup.count)} → {whom}",
            tone=Tone.WAITING,
            lines=[
                self.remark,
                *([] if several else _odds_lines(prepared, first)),
                ammunition.in_words(self.fight, attacker, prepared.wielded),
            ],
            fields=fields if several else [],
            private=True,
        ).with_controls(*self._menus(prepared), *self._buttons(prepared))

    def _blast_card(self, prepared: PreparedAttack, caught: Sequence[Fighter]) -> Card:
        attacker, lines = prepared.attacker, []
        for target in {one.row.id: one for one in caught}.values():
            outlook = attack_odds.outlook(self.fight, prepared, target)
            times = self.lineup.targets.count(target.row.id)
            who = escape(target.row.name) + (f" ×{times}, each" if times > 1 else "")
            armor = "" if outlook.is_whole else ", before any armor"
            lines.append(f"{who}: **{outlook.damage:.1f}** damage on average{armor}")
        radius = prepared.weapon.blast if prepared.weapon else 0
        return Card(
            title=f"Blast: {_armed_with(prepared)}",
            who=attacker.row.name,
            tone=Tone.WAITING,
            lines=[
                f"**{text.percent(outlook.hit)}** to land it",
                labelled("Pool", throws.arithmetic(outlook.pool)),
                ammunition.in_words(self.fight, attacker, prepared.wielded),
            ],
            fields=[Field(f"Caught within {names.count(radius, 'yard')}", "\n".join(lines))],
            private=True,
        ).with_controls(
            caught_menu(self.fight, self.lineup, attacker),
            self._menu("Weapon", self._weapons(attacker)),
            self._menu("Range and cover", self._ranges(prepared)),
            self._menu("Willpower and Mania", self._points(attacker)),
            *self._buttons(prepared),
        )

    def _menus(self, prepared: PreparedAttack) -> list[Menu | None]:
        return [
            self._menu("Weapon", self._weapons(prepared.attacker)),
            self._menu("Move, or where to hit", self._moves()),
            self._menu("Range and cover", self._ranges(prepared)),
            self._menu("Willpower and Mania", self._points(prepared.attacker)),
            self._menu("How many attack", self._counts(prepared.attacker)),
        ]

    def _buttons(self, prepared: PreparedAttack) -> Iterator[Button]:
        lineup, battle = self.lineup, self.fight.battle
        verb = "Grapple" if prepared.style.grapple else "Attack"
        yield Button(verb, to(SWING, battle, lineup), ButtonStyle.danger)
        if battle.is_up(prepared.attacker.row):
            yield Button(f"{verb} and end turn", to(LAST_SWING, battle, lineup), ButtonStyle.danger)
        gun = ammunition.gun_to_reload(self.fight, prepared.attacker)
        if gun and (gun == prepared.wielded or self.remark):
            yield menus.reload_button(battle, prepared.attacker, gun)
        if prepared.blast:
            return
        if len(lineup.targets) < min(prepared.options.most_targets, lineups.MOST_TARGETS):
            yield Button("Add a target", to(TARGETS, battle, lineup))
        else:
            yield Button("Change target", to(TARGETS, battle, lineup.but(targets=())))
        if len(lineup.targets) == 1:
            yield Button("Type a pool", to(TYPE_POOL, battle, lineup))

    def _prepare(self, lineup: Lineup) -> PreparedAttack:
        attacker, _ = lineup.cast(self.fight)
        options = lineup.options(attacker)
        return attack_pool.prepare(self.fight, attacker, options, len(lineup.targets))

    def _menu(self, name: str, choices: Iterable[Choice]) -> Menu | None:
        """Only what the rules would allow, each with the odds of one such blow."""
        options: dict[str, Option] = {}
        target = self.lineup.cast(self.fight)[1][0]
        for label, lineup in choices:
            if len(options) == MENU_SIZE:
                break
            try:
                prepared = self._prepare(lineup.but(count=1))
            except RuleError:
                continue
            odds = _in_brief(prepared, attack_odds.outlook(self.fight, prepared, target))
            each = f"Each: {odds}" if lineup.count > 1 else odds
            options.setdefault(str(lineup), Option(label, str(lineup), each))
        if not options.keys() - {str(self.lineup)}:
            return None
        return Menu(name, to(ADJUST, self.fight.battle, name[:5]), list(options.values()))

    def _toggle(self, label: str, field: str, value: int) -> Choice:
        """A choice that is made already has a tick, and picking it again takes it back."""
        is_made = getattr(self.lineup, field) == value
        changed = self.lineup.but(**{field: 0 if is_made else value})
        return f"✓ {label} (pick to undo)" if is_made else label, changed

    def _weapons(self, attacker: Fighter) -> Iterator[Choice]:
        lineup, carried = self.lineup, attacker.actor.weapons
        offered = {one.id: self._label(attacker, one) for one in carried}
        if attacker.plain_stats:
            offered = {lineups.OWN_DICE: offered.get(0, "Their attack dice")}
        fists = {UNARMED.id: UNARMED.name}
        last = attacker.row.last_attack.pool
        typed = {lineups.LAST_POOL: last[:90]} if last else {}
        for id_, label in (typed | offered | fists).items():
            if id_ == lineup.weapon:
                yield f"✓ {label}", lineup
            else:
                # A move or a range may not suit the other weapon.
                other = lineup.but(weapon=id_, move=0, distance=0, targets=lineup.targets[:1])
                is_blast = any(one.id == id_ and one.weapon.blast for one in carried)
                yield label, other.but(at=0) if is_blast else other

    def _label(self, attacker: Fighter, wielded: Wielded) -> str:
        figures = wielded.weapon.damage, ammunition.in_words(self.fight, attacker, wielded)
        return f"{wielded.name} ({', '.join(filter(None, figures))})"

    def _moves(self) -> Iterator[Choice]:
        for place, move in enumerate(MOVES):
            if move:
                label, lineup = self._toggle(move.capitalize(), "move", place)
                lineup = lineup.but(targets=lineup.targets[:1])
                if MOVES[lineup.move] is Move.GRAPPLE:
                    lineup = lineup.but(count=1, at=0, distance=0)
                yield label, lineup
        for place, spot in enumerate(SPOTS):
            if spot:
                yield self._toggle(f"At the {spot}", "at", place)

    def _ranges(self, prepared: PreparedAttack) -> Iterator[Choice]:
        yards = dict(zip(_BANDS, prepared.weapon.yards if prepared.weapon else (), strict=False))
        yards[Distance.CLOSE] = 2
        for place, distance in enumerate(DISTANCES):
            if distance and (prepared.style.ranged or prepared.skill is None):
                within = f", to {yards[distance]:,} yards" if distance in yards else ""
                yield self._toggle(f"{distance.capitalize()} range{within}", "distance", place)
        for place, cover in enumerate(COVERS):
            if cover:
                yield self._toggle(f"{cover.capitalize()} covered", "cover", place)

    def _points(self, attacker: Fighter) -> Iterator[Choice]:
        if character := attacker.actor.character:
            sheet = character.sheet
            yield self._toggle(f"Willpower (of {sheet.willpower})", "willpower", 1)
            most = min(sheet.mania, sheet.turn_limit(attacker.rules), MOST_MANIA_OFFERED)
            for mania in range(1, most + 1):
                yield self._toggle(f"{mania} Mania (of {sheet.mania})", "mania", mania)

    def _counts(self, attacker: Fighter) -> Iterator[Choice]:
        lineup = self.lineup
        if len(lineup.targets) == 1 and MOVES[lineup.move] is not Move.GRAPPLE:
            most = attack_pool.group_size(self.fight, attacker)
            for count in range(1, most + 1):
                tick = "✓ " if count == lineup.count else ""
                yield f"{tick}{count} of {most}", lineup.but(count=count)


def _armed_with(prepared: PreparedAttack) -> str:
    name = prepared.wielded.name if prepared.wielded else prepared.options.typed or "attack dice"
    return f"{name}, {prepared.kind}"


def _odds_lines(prepared: PreparedAttack, outlook: Outlook) -> list[str]:
    if prepared.style.grapple:
        figures = [f"**{text.percent(outlook.hit)}** to take hold"]
    else:
        figures = [
            f"**{text.percent(outlook.hit)}** to hit",
            f"**{outlook.damage:.1f}** damage on average",
        ]
    if outlook.drop is not None:
        figures.append(f"**{text.percent(outlook.drop)}** to drop them")
    return [
        *figures,
        labelled(
            "First pool" if prepared.options.count > 1 else "Pool", throws.arithmetic(outlook.pool)
        ),
        "*Helpless: nothing is rolled.*" if outlook.unopposed else "",
        "" if outlook.is_whole else "*Before their Defense and armor, which only the GM knows.*",
    ]


def _in_brief(prepared: PreparedAttack, outlook: Outlook) -> str:
    said = [throws.size(outlook.pool), f"{text.percent(outlook.hit)} to hit"]
    if not prepared.style.grapple:
        said.append(f"{outlook.damage:.1f} damage")
    if outlook.drop is not None:
        said.append(f"{text.percent(outlook.drop)} to drop")
    return " · ".join(said)
