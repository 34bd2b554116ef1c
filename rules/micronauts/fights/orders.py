"""Starting fights, and what personas declare between rounds."""

from typing import ClassVar

from rules import names
from rules.errors import RuleError
from rules.micronauts import limits
from rules.micronauts.dice import pools
from rules.micronauts.dice.rolls import no_dice, require_standing
from rules.micronauts.fights import extras, tactics
from rules.micronauts.fights.extras import Extras
from rules.micronauts.fights.fight import Arena, Duel, Fight, Interference
from rules.micronauts.fights.tactics import Stance, Tactics, Terrain
from rules.micronauts.persona.sheet import Persona
from rules.micronauts.persona.traits import Trait
from rules.model import PublicResult, Topic, Weight
from rules.secrecy import EVERYONE, about, openly


class Declared(PublicResult):
    TAG: ClassVar = "micronauts.declared"
    WEIGHT: ClassVar = Weight.MINOR
    TOPIC: ClassVar = Topic.BATTLE

    who: str
    deed: str

    def retold(self) -> str:
        return self.summary() if self.deed.startswith(("begins against", "duels")) else ""

    def summary(self) -> str:
        return f"{self.who} {self.deed}"


MOVED = Declared(who="The fight", deed="moves to this channel")


def require_here(persona: Persona, theirs: Fight, channel: int) -> None:
    """Refuse a persona who is fighting in another channel, unless that channel is gone."""
    if theirs.id != channel and not theirs.is_stranded:
        raise RuleError(
            f"{persona.name} is fighting in another channel, and can be in only one fight at a "
            "time. Use /micro leave, or for a duel have the GM use /micro end."
        )


def start_battle(arena: Arena, foes: Extras, allowed: tuple[Trait, ...]) -> Arena:
    if arena.fight.foes:
        raise RuleError(
            "A battle is already on here. Change its foes with /micro set, or use /micro end."
        )
    result = Declared(who="A battle", deed=f"begins against {extras.show(*foes)}")
    return arena.but(foes=foes.dice, called=foes.called, allowed=allowed).with_result(
        result, EVERYONE
    )


def start_duel(
    arena: Arena, hero: Persona, rival: Persona, allowed: tuple[Trait, ...], *, immune: bool
) -> Arena:
    """Start a duel. A persona in the basic battle steps out of it."""
    if hero.id == rival.id:
        raise RuleError("A duel takes two different personas.")
    if hero.hidden:
        raise RuleError(f"{hero.name} is the GM's. The hero leads, so must be a player's persona.")
    for one in hero, rival:
        _require_free(arena, one)
        _require_no_wound(arena, one)
    limits.DUELS.check(len(arena.fight.duels) + 1)
    kept = {id_: one for id_, one in arena.fight.tactics.items() if id_ in {hero.id, rival.id}}
    arena = arena.with_personas(hero, rival).without(hero.id, rival.id)
    duel = Duel(hero=hero.id, rival=rival.id, allowed=allowed, immune=immune)
    arena = arena.but(duels=(*arena.fight.duels, duel), tactics=arena.fight.tactics | kept)
    for one in hero, rival:
        _require_dice(arena, one)
    return arena.with_result(
        Declared(who=hero.name, deed=f"duels {rival.public_name}"), openly(hero, rival)
    )


def join(
    arena: Arena,
    persona: Persona,
    stance: Stance | None = None,
    terrain: Terrain | None = None,
    bonus: tuple[Trait, ...] | None = None,
) -> Arena:
    """Choose how to fight, entering the basic battle if need be. What is not given stays."""
    id_, fight = persona.id, arena.fight
    entering = id_ not in (*fight.party, *fight.duellists)
    if entering:
        arena = _enter(arena, persona)
    if stance is Stance.ONE_ON_ONE and not fight.duel_of(id_):
        raise RuleError("Precision + Duel is for a duel. Against extras, choose melee or ranged.")
    if refused := [trait.title() for trait in bonus or () if trait not in fight.allowed_for(id_)]:
        raise RuleError(f"The GM has not allowed {names.listing(refused)} in this fight.")
    before = arena.tactics(id_)
    chosen = Tactics(
        stance=stance or before.stance,
        terrain=terrain or before.terrain,
        bonus=before.bonus if bonus is None else bonus,
    )
    arena = arena.but(tactics=fight.tactics | {id_: chosen})
    _require_dice(arena, persona)
    deed = "joins the battle" if entering else "fights on"
    return arena.with_result(
        Declared(who=persona.public_name, deed=f"{deed}: {chosen}"), about(persona)
    )


def leave(arena: Arena, persona: Persona) -> Arena:
    """Call off interference if there is any, else withdraw from the basic battle."""
    fight = arena.fight
    if persona.id not in fight.everyone:
        raise RuleError(f"{persona.name} is not in a fight.")
    if fight.duel_of(persona.id):
        raise RuleError(f"{persona.name} is in a duel, which the GM can stop with /micro end.")
    if persona.id in fight.interference:
        others = {id_: one for id_, one in fight.interference.items() if id_ != persona.id}
        return _declare(arena.but(interference=others), persona, "stops interfering")
    _require_no_wound(arena, persona)
    return _declare(arena.without(persona.id), persona, "leaves the battle")


def protect(arena: Arena, persona: Persona, ward: int | None) -> Arena:
    wards = {id_: other for id_, other in arena.fight.wards.items() if id_ != persona.id}
    if ward is None:
        if persona.id not in arena.fight.wards:
            raise RuleError(f"{persona.name} is protecting nobody. Name someone to protect.")
        return _declare(arena.but(wards=wards), persona, "stops protecting")
    _require_free(arena, persona)
    if ward == persona.id:
        raise RuleError(f"{persona.name} can only protect someone else.")
    if ward not in arena.fight.party or arena.is_out(ward):
        raise RuleError("Only a persona who is standing in the basic battle can be protected.")
    if guard := next((id_ for id_, other in wards.items() if other == ward), None):
        if not arena.is_out(guard):
            raise RuleError(f"{arena.name(guard)} already protects {arena.name(ward)}.")
        del wards[guard]
    if persona.id not in arena.fight.party:
        arena = _enter(arena, persona)
    arena = arena.but(wards=wards | {persona.id: ward})
    return _declare(arena, persona, f"protects {arena.name(ward)}", ward)


def open_to_help(arena: Arena) -> list[int]:
    """List the players' duellists whose duels have no immunity."""
    pairs = (duel.pair for duel in arena.fight.duels if not duel.immune)
    return [id_ for pair in pairs for id_ in pair if not arena.cast[id_].hidden]


def interfere(arena: Arena, persona: Persona, duellist: int, stance: Stance | None) -> Arena:
    _require_open(persona)
    _require_free(arena, persona)
    duel = arena.fight.duel_of(duellist)
    if duel is None or duel.immune:
        raise RuleError("Duelling immunity has been asserted, so nobody may interfere.")
    stance = stance or tactics.usual(persona.sheet).stance
    traits = tactics.STANCES[stance]
    label = "-".join(trait.title() for trait in traits)
    if not (pool := persona.sheet.pool(*traits)):
        raise RuleError(f"{persona.name} has no {label} dice to add.")
    declared = {persona.id: Interference(duellist=duellist, stance=stance)}
    arena = arena.with_personas(persona).but(interference=arena.fight.interference | declared)
    limits.INTERFERERS.check(len(arena.fight.interference))
    deed = f"interferes for {arena.name(duellist)} with {label} ({pools.show(pool)})"
    return _declare(arena, persona, deed, duellist)


def set_immunity(arena: Arena, persona: Persona, *, immune: bool) -> Arena:
    """Assert or lift duelling immunity. Asserting it cancels any interference."""
    duel = arena.fight.duel_of(persona.id)
    if duel is None:
        raise RuleError(f"{persona.name} is not in a duel here.")
    if duel.immune == immune:
        raise RuleError(f"That duel {'already has' if immune else 'has no'} duelling immunity.")
    duels = tuple(one.but(immune=immune) if one == duel else one for one in arena.fight.duels)
    deed = f"{'asserts' if immune else 'gives up'} duelling immunity"
    return _declare(arena.but(duels=duels).pruned(), persona, deed, *duel.pair)


def _declare(arena: Arena, persona: Persona, deed: str, *others: int) -> Arena:
    """Announce what a persona does to everyone, even if it is a villain."""
    audience = openly(persona, *arena.personas(*others))
    return arena.with_result(Declared(who=persona.public_name, deed=deed), audience)


def _enter(arena: Arena, persona: Persona) -> Arena:
    if not arena.fight.foes:
        raise RuleError(
            f"There is no basic battle here for {persona.name} to join. "
            "To help in a duel, use /micro interfere."
        )
    _require_open(persona)
    require_standing(persona, arena.rules)
    limits.PARTY.check(len(arena.fight.party) + 1)
    return arena.with_personas(persona).but(party=(*arena.fight.party, persona.id))


def _require_open(persona: Persona) -> None:
    if persona.hidden:
        raise RuleError(
            f"{persona.name} is the GM's, and these dice are rolled in the open. Name a player's "
            "persona with the character option, or use /micro duel."
        )


def _require_free(arena: Arena, persona: Persona) -> None:
    require_standing(persona, arena.rules)
    if arena.fight.duel_of(persona.id):
        raise RuleError(f"{persona.name} is in a duel, and can be in only one fight at a time.")


def _require_no_wound(arena: Arena, persona: Persona) -> None:
    if persona.id in arena.fight.waiting:
        raise RuleError(f"{persona.name} has wounds to take first. Use /micro grit.")


def _require_dice(arena: Arena, persona: Persona) -> None:
    traits = arena.tactics(persona.id).traits(persona.sheet)
    if not persona.sheet.pool(*traits):
        raise no_dice(persona, traits)
