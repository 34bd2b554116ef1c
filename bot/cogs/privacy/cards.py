"""What Igor keeps, and a person's say over it."""

from discord import ButtonStyle

from bot.core.cards import notices
from bot.core.cards.card import Button, Card, Field, to

DOWNLOAD = "privacy.download"
ASK_ERASE = "privacy.ask"
ERASE = "privacy.erase"


def policy(*, in_server: bool) -> Card:
    kept = (
        "Only in a server's campaigns: your Discord user id, your characters and macros, and for "
        "each action when and where you took it, what came of it, and any comment you typed."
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
        fields=[Field("What is kept", kept), Field("What is not", never), Field("Where", where)],
        controls=buttons if in_server else [],
    )


def your_data() -> Card:
    line = "Your characters, macros and actions in this server, but for results hidden from you."
    return Card(title="Your data", lines=[line])


def confirm_erase() -> Card:
    goes = (
        "Your characters, macros, comments and user id, and your place as a GM, in every campaign "
        "of this server. Nothing before now can then be undone there. This is for good. If you are "
        "a campaign's only GM, add another first, or it will take Manage Server to name one."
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
