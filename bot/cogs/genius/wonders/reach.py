"""What the mad science cogs share: option types, scene state, loans and privacy."""

from collections.abc import Iterable

from discord.app_commands import Namespace, Transform

from bot.cogs.genius.table import (
    TABLES,
    GeniusTable,
    in_scene,
)
from bot.core import suggest
from rules import names
from rules.errors import RuleError
from rules.genius.analysis import subjects
from rules.genius.analysis.subjects import Subject
from rules.genius.belongings import inventory
from rules.genius.belongings.items import Capacitor, Embodiment, Item, Wonder
from rules.genius.character.sheet import Genius
from rules.genius.character.traits import Axiom
from rules.genius.surgery import surgery
from rules.genius.surgery.surgery import Bond
from rules.genius.wonders.havoc import Rampage
from rules.genius.wonders.lending import Held, Loan


async def own_wonder(table: GeniusTable, genius: Genius, typed: str) -> Held:
    wonder = inventory.find(genius, Wonder, typed)
    loans = await table.documents.all(Loan, lender=genius.id, wonder=wonder.key)
    return Held(genius, wonder, next(iter(loans), None))


async def within_reach(table: GeniusTable, genius: Genius) -> dict[str, Held]:
    """Their own wonders, lent out or not, and those that they have borrowed."""
    lent = {loan.wonder: loan for loan in await table.documents.all(Loan, lender=genius.id)}
    found = {one.name: Held(genius, one, lent.get(one.key)) for one in genius.sheet.wonders}
    for loan in await table.documents.all(Loan, borrower=genius.id):
        owner = await table.documents.get(Genius, loan.lender)
        wonder = owner and inventory.get(owner, Wonder, loan.wonder)
        if owner and wonder and owner.id != genius.id:
            taken = wonder.key in map(names.key, found)
            found[wonder.name + f" (loan {loan.id})" * taken] = Held(owner, wonder, loan)
    return found


async def in_hand(table: GeniusTable, genius: Genius, typed: str) -> Held:
    """A wonder that they can put to use now."""
    reach = await within_reach(table, genius)
    held = reach[names.find(typed, reach, f"wonder of {genius.name}'s")]
    if held.loan and held.loan.borrower != genius.id:
        raise RuleError(f"{held.wonder.name} is out on loan. /wonder lend takes it back.")
    await require_calm(table, held.owner, held.wonder)
    return held


async def is_amok(table: GeniusTable, owner: Genius, wonder: Wonder) -> bool:
    """Of several alike, only if all of them are."""
    rampages = await in_scene(table, Rampage, character=owner.id, wonder=wonder.key)
    return len(rampages) >= wonder.count


async def require_calm(table: GeniusTable, owner: Genius, wonder: Wonder) -> None:
    if await is_amok(table, owner, wonder):
        raise RuleError(f"{wonder.name} runs amok until the scene ends or Mania shuts it down.")


async def follow_wonders(table: GeniusTable, before: Genius, after: Genius) -> None:
    """Bring all that names a sheet's wonders and capacitors in line with a recorded change."""
    if subjects.exhibits(before) == subjects.exhibits(after):
        return
    wonders = inventory.successors(before, after, Wonder)
    ties: list[Loan | Rampage | Bond] = [
        *await table.documents.all(Loan, lender=before.id),
        *await table.documents.all(Rampage, character=before.id),
        *await table.documents.all(Bond, character=before.id),
    ]
    for tie in ties:
        now = wonders.get(tie.wonder)
        if not now or now.orphan or (isinstance(tie, Loan) and now.form is not Embodiment.ORDINARY):
            await table.documents.delete(tie)
            if isinstance(tie, Bond) and (maker := await table.documents.get(Genius, tie.maker)):
                await table.save(surgery.bound_elsewhere(maker, -tie.mania))
        elif now.key != tie.wonder:
            await table.save(tie.but(wonder=now.key))
    items: dict[str, Item] = {**inventory.successors(before, after, Capacitor), **wonders}
    for subject in await table.documents.all(Subject, character=before.id):
        if (item := items.get(names.key(subject.item))) and item.name != subject.item:
            await table.save(subject.but(item=item.name))


async def follow_to(table: GeniusTable, giver: Genius, old: Item, taker: Genius, new: Item) -> None:
    """A subject goes with its item to another sheet."""
    for subject in await table.documents.all(Subject, character=giver.id):
        if names.key(subject.item) == old.key:
            await table.save(subject.but(character=taker.id, item=new.name))


async def _own_wonders(table: GeniusTable, given: Namespace) -> Iterable[str]:
    return (one.name for one in (await table.character(given.character)).sheet.wonders)


async def _wonders_at_hand(table: GeniusTable, given: Namespace) -> Iterable[str]:
    return await within_reach(table, await table.character(given.character))


async def _gizmos(table: GeniusTable, given: Namespace) -> Iterable[str]:
    reach = await within_reach(table, await table.character(given.character))
    return (label for label, held in reach.items() if held.wonder.axiom is Axiom.APOKALYPSI)


OwnWonder = Transform[str, suggest.from_table(_own_wonders, TABLES)]
WonderAtHand = Transform[str, suggest.from_table(_wonders_at_hand, TABLES)]
Gizmo = Transform[str, suggest.from_table(_gizmos, TABLES)]
