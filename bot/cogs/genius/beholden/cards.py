"""Groups of beholden, and the dots that they lose."""

from collections.abc import Iterator, Sequence

from discord import ButtonStyle

from bot.core.cards import notices, text
from bot.core.cards.card import Address, Box, Button, Card, Form, Tone, to
from bot.core.cards.symbols import dots, symbol
from bot.core.cards.text import escape, labelled
from rules import names
from rules.genius.beholden.beholden import EXECUTION_TRANSGRESSION, DotLost, Loss
from rules.genius.beholden.ledger import CostsKept, Ledger, Overruled
from rules.genius.house_rules import GeniusRules
from rules.genius.sheet.genius import Genius
from rules.genius.sheet.sheet import Beholden

ASK = "loss.ask"
TAKE = "loss.take"
ASK_HEADS = "loss.heads"
SET_HEADS = "loss.recount"
REMOVE = "beholden.remove"

_LOSS_LABELS = {
    "number": "Lose Number",
    "prowess": "Lose Prowess",
    "execution": "Summary execution",
}


def roll_call(groups: Sequence[Beholden], ledger: Ledger, rules: GeniusRules) -> Iterator[str]:
    for group in groups:
        heads = names.count(group.head_count(rules), "head")
        owed = " · **owe a dot**" if ledger.owes(group) else ""
        uses = f"{max(0, group.number - ledger.used(group))} of {group.number} uses left"
        yield f"**{escape(group.name)}** · {heads} · {text.tied(*uses.split())}{owed}"
        for trait in ("number", "prowess", "ability"):
            rating, name = getattr(group, trait), trait.title()
            yield symbol(f"{dots(rating)} {name}", f"{name} {rating}")
    if ledger.penalty:
        yield f"Failures this chapter: **{text.signed(ledger.penalty)}** to dirty work."
    if ledger.executed:
        yield "Cowed by an execution: Intimidation adds dice, and failures add no penalty."
    if ledger.locked_out:
        yield "**No more dirty work this chapter.**"


def overview(
    genius: Genius, groups: Sequence[Beholden], ledger: Ledger, rules: GeniusRules
) -> Card:
    owing = next((group for group in groups if ledger.owes(group)), None)
    return Card(
        title="Beholden",
        who=genius.name,
        lines=list(roll_call(groups, ledger, rules)) or ["None yet: try `/beholden add`."],
        controls=massacre_buttons(genius, owing.id, prowess=owing.prowess > 0) if owing else [],
    )


def loss_button(genius: Genius, group: int, loss: Loss) -> Button:
    # Only the confirmation checks a revision: the choice may wait through other changes.
    address = Address(ASK, genius.id).carrying(loss, group)
    return Button(_LOSS_LABELS[loss], address, ButtonStyle.danger)


def massacre_buttons(genius: Genius, group: int, *, prowess: bool) -> list[Button]:
    losses: list[Loss] = ["number", "prowess"] if prowess else ["number"]
    return [loss_button(genius, group, loss) for loss in losses]


def dot_lost(result: DotLost) -> Card:
    executed = result.loss == "execution"
    return Card(
        title="Summary execution" if executed else f"A dot of {result.loss.title()} is lost",
        who=f"{result.name} · {result.group}",
        tone=Tone.DIRE,
        lines=[text.changes(result.changes), text.block(*_consequences(result))],
    )


def confirm_loss(genius: Genius, group: Beholden, preview: DotLost, *, for_gm: bool) -> Card:
    executed = preview.loss == "execution"
    sin = f"This is an Obligation {EXECUTION_TRANSGRESSION} transgression." if executed else ""
    card = dot_lost(preview)
    question = card.but(
        title="Execute one of them?" if executed else f"Lose a dot of {preview.loss.title()}?",
        lines=[*card.lines, text.block("The dot is lost for good.", sin)],
    )
    choice = preview.loss, group.id, preview.heads_lost
    recount = Button("Change heads", to(ASK_HEADS, genius, *choice))
    adjustable = for_gm and preview.loss != "prowess" and not preview.gone
    return notices.confirmation(
        question, to(TAKE, genius, *choice), recount if adjustable else None
    )


def heads_form(genius: Genius, loss: Loss, group: int, heads_lost: int) -> Form:
    box = Box("heads", "Heads lost with the dot", str(heads_lost), required=True)
    return Form("Change the losses", to(SET_HEADS, genius, loss, group), [box])


def confirm_remove(genius: Genius, group: Beholden) -> Card:
    question = Card(title="Remove this group?", who=f"{genius.name} · {group.name}")
    return notices.confirmation(question, to(REMOVE, genius, genius.sheet.beholden.index(group)))


def costs_kept(result: CostsKept) -> Card:
    line = (
        "Uses, penalties and dots owed pass from what was removed to what takes its place. "
        "`/beholden show` lists them, and the GM can lift them with `/beholden overrule`."
    )
    return Card(title="Dirty work's costs stay", who=result.name, tone=Tone.BAD, lines=[line])


def overruled(result: Overruled) -> Card:
    who = f"{result.name} · {result.group}"
    return Card(title="The GM overrules", who=who, lines=[text.changes(result.changes)])


def _consequences(result: DotLost) -> Iterator[str]:
    if result.heads_lost > 1 and not result.gone:
        yield f"The lost dot of Number takes {result.heads_lost:,} heads with it."
    if result.loss == "execution":
        yield "This chapter, Presence + Intimidation adds dice, and failures add no penalty."
    if result.gone:
        yield "**That leaves no group.**"
    elif result.locked_out:
        yield "**Dirty work stays locked out for this chapter.**"
    elif result.uses_left:
        yield labelled("Uses left", str(result.uses_left))
    else:
        yield "**That leaves them no uses this chapter.**"
