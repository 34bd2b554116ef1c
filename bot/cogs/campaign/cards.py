"""Campaigns and their house rules."""

from collections.abc import Sequence

from bot.core.cards import notices, text
from bot.core.cards.card import Card, Field, Tone, to
from bot.core.cards.people import person
from bot.core.cards.text import escape, labelled
from rules import names
from rules.campaign import Bound, Campaign, Created, GameMaster, GmChanged
from rules.house_rules import Basis, RuleChanged, Setting

DELETE = "campaign.delete"


def created(result: Created) -> Card:
    command = result.sheet_command
    return Card(
        title="A new campaign",
        who=result.name,
        tone=Tone.GOOD,
        lines=[
            f"This channel and its threads now play *{result.game}*. Whoever made it is the GM.",
            labelled("Players", f"`/{command} create` or `/{command} import`"),
            labelled("GM", "`/campaign rules`, `/campaign gm`, `/next scene`"),
        ],
    )


def bound(result: Bound) -> Card:
    verb = "is no longer bound to" if result.released else "now belongs to"
    title = "Channel released" if result.released else "Channel bound"
    return Card(title=title, lines=[f"{text.channel(result.channel)} {verb} this campaign."])


def gm_changed(result: GmChanged) -> Card:
    state = "no longer" if result.removed else "now"
    return Card(
        title="GM removed" if result.removed else "GM added",
        lines=[f"{_gm(result.gm, 'someone')} is {state} a GM of this campaign."],
    )


def rule_changed(result: RuleChanged) -> Card:
    setting = result.setting
    line = f"`{setting.name}` {escape(result.before)} → **{escape(setting.value)}**"
    meaning = f"No longer in force: *{setting.text}*" if setting.value == "off" else setting.text
    return Card(title="House rule changed", lines=[line, meaning])


def overview(campaign: Campaign, game: str, channels: Sequence[int], characters: int) -> Card:
    changed = ", ".join(f"`{name}`" for name in campaign.house_rules)
    return Card(
        title=game,
        who=campaign.name,
        lines=[
            labelled("Now", str(campaign.clock)),
            labelled("GMs", ", ".join(_gm(gm, "a GM") for gm in campaign.gms)),
            labelled("Cast", names.count(characters, "character")),
            labelled("House rules", changed or "none changed"),
        ],
        fields=[Field("Channels", " ".join(map(text.channel, channels)))],
    )


def house_rules(settings: Sequence[Setting]) -> Card:
    return Card(
        title="House rules",
        lines=["A GM changes one with `/campaign rules setting value`."],
        fields=[
            Field(
                names.capitalised(basis),
                "\n".join(setting_line(setting) for setting in settings if setting.basis is basis),
            )
            for basis in Basis
        ],
    )


def exported(campaign: Campaign) -> Card:
    line = "It holds every secret, so keep it from the players. `/campaign import` reads it."
    return Card(title="Campaign exported", who=campaign.name, lines=[line])


def imported(campaign: Campaign) -> Card:
    line = f"It is **{campaign.clock}**, and this channel plays it now."
    return Card(
        title="Campaign imported", who=campaign.name, tone=Tone.GOOD, lines=[line], private=False
    )


def confirm_delete(campaign: Campaign) -> Card:
    question = Card(
        title="Delete this campaign?",
        who=campaign.name,
        lines=["Its characters and its whole history go with it, for good."],
    )
    return notices.confirmation(question, to(DELETE, campaign))


def deleted(campaign: Campaign, by: int) -> Card:
    line = f"{person(by)} deleted it, with its characters and history."
    return Card(title="Campaign deleted", who=campaign.name, tone=Tone.DIRE, lines=[line])


def setting_line(setting: Setting) -> str:
    was = "" if setting.value == setting.default else f" (changed from {escape(setting.default)})"
    return f"- `{setting.name}` **{escape(setting.value)}**{was} · {setting.text}"


def _gm(gm: GameMaster, role: str) -> str:
    return text.role(gm.id) if gm.is_role else person(gm.id, role)
