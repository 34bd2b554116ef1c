"""What Igor keeps, and a person's say over it."""

from discord import ButtonStyle

from bot.core import direct_messages
from bot.core.cards import notices
from bot.core.cards.card import Button, Card, Field, to
from bot.core.cards.text import escape
from rules.campaign import Campaign

DOWNLOAD = "privacy.download"
ASK_ERASE = "privacy.ask"
ERASE = "privacy.erase"

_SWITCH_IS_ELSEWHERE = "To stop or allow a campaign's, type `/privacy` in its channel."


def policy(*, in_server: bool, messages: str = _SWITCH_IS_ELSEWHERE) -> Card:
    kept = (
        "Only in a server's campaigns: your Discord user id, your characters, macros and notes, "
        "whether you stopped its direct messages, and for each action when and where you took it, "
        "what came of it, and any comment you typed."
    )
    never = "Your name, your messages, or rolls made outside a campaign."
    where = (
        "On the computer of whoever hosts this Igor, until you erase it or the campaign is "
        "deleted. GMs can read and export their campaigns. Nothing is sent anywhere but Discord."
    )
    buttons = [
        Button("Download my data", to(DOWNLOAD), ButtonStyle.primary),
        Button("Erase my data", to(ASK_ERASE), ButtonStyle.danger),
    ]
    return Card(
        title="Privacy",
        lines=[
            "" if in_server else "Type `/privacy` in a server to take or erase your data there."
        ],
        fields=[
            Field("What is kept", kept),
            Field("What is not", never),
            Field("Where", where),
            Field("Direct messages", messages),
        ],
        controls=buttons if in_server else [],
    )


def policy_in_campaign(guild: int, campaign: Campaign, *, messages_on: bool) -> Card:
    card = policy(in_server=True, messages=_messages_state(campaign, messages_on))
    return card.with_controls(_messages_switch(guild, campaign, messages_on))


def messages_switched(guild: int, campaign: Campaign, *, messages_on: bool) -> Card:
    return Card(
        title="Direct messages are on" if messages_on else "Direct messages are off",
        lines=[
            _messages_state(campaign, messages_on),
            "`/privacy` in the campaign's channel has this switch too.",
        ],
        controls=[_messages_switch(guild, campaign, messages_on)],
    )


def _messages_state(campaign: Campaign, messages_on: bool) -> str:
    name = escape(campaign.name)
    if messages_on:
        return f"Igor sends you one when a secret in **{name}** needs you."
    return f"Igor sends you none about **{name}**. Look in `/party` for what waits for you."


def _messages_switch(guild: int, campaign: Campaign, messages_on: bool) -> Button:
    label = "Stop direct messages" if messages_on else "Allow direct messages"
    return direct_messages.switch(label, guild, campaign, turn_on=not messages_on)


def your_data() -> Card:
    line = "Your characters, macros, notes and actions here, but for results hidden from you."
    return Card(title="Your data", lines=[line])


def confirm_erase() -> Card:
    goes = (
        "Your characters, macros, notes, comments and user id, and your place as a GM, in every "
        "campaign of this server. Nothing before now can then be undone there. This is for good. "
        "If you are a campaign's only GM, add another first, or it will take Manage Server to name "
        "one."
    )
    stays = (
        "What happened at the table, with the characters' names and no link to you. Messages "
        "already in Discord, exports and the host's backups are out of Igor's reach."
    )
    card = Card(
        title="Erase your data?", fields=[Field("What goes", goes), Field("What stays", stays)]
    )
    return notices.confirmation(card, to(ERASE))


def erased() -> Card:
    return notices.note("Erased", "Igor's records for this server no longer know you.")


def lingering() -> Card:
    return notices.note(
        "Deleted, but still on the disk",
        "Igor no longer shows or uses any of it, but cannot rewrite this server's file yet. That "
        "usually means that a backup, an export or an import is under way.",
        "The last traces go as soon as that ends, even if Igor restarts. You need do nothing more.",
    )
