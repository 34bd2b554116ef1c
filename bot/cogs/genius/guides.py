"""A first evening of Genius, step by step, and the commands on the first page of /help."""

GM_GUIDE = (
    "`/campaign create` in the channel where you will play. Its threads come with it.",
    "Have the players make characters. Any that you make are hidden, unless you name a `player`.",
    (
        "When a player sends beholden out, their card waits for your **Approve**, **Adjust** or "
        "**Veto**."
    ),
    (
        "For a fight: `/battle start`, `/battle add` for foes, `/battle minions` for armies, then "
        "**Begin** and **Next** on the board."
    ),
    "`/party` shows everyone and all that is waiting. `/call wits+composure` asks them for a roll.",
    "Move time on with `/next scene`, `/next day` and `/next chapter`.",
    "`/undo` takes back any mistake, and `/campaign rules` lists what you can change.",
)
PLAYER_GUIDE = (
    "`/character create` guides you through a sheet. `/character import` reads one that you have.",
    (
        "`/roll int+science` builds the pool from your sheet. Add `wp`, `mania 2`, `9again` or "
        "`rote`. `/odds` shows the chances first."
    ),
    "`/beholden add` your servants, then send them out with `/dirtywork`.",
    (
        "In a fight press **Join** on the board. On your turn pick from **Attack**, then press "
        "**Next**."
    ),
    "`/character show` is your sheet, `/party` what waits for you, and `/history show` the past.",
)

PLAYER_COMMANDS = {
    "character create": "Make a character",
    "character show": "See your sheet",
    "roll": "Roll dice from your sheet",
    "battle attack": "Attack in a fight",
    "dirtywork": "Send beholden on a job",
}
GM_COMMANDS = {
    "campaign create": "Start a campaign",
    "party": "See everyone, and what waits",
    "call": "Ask the party for a roll",
    "battle start": "Start a fight",
    "battle add": "Add foes to it",
    "damage": "Hurt someone",
    "next day": "Let time pass",
    "next chapter": "Start a new chapter",
    "xp award": "Give experience",
    "undo": "Take back a mistake",
}
