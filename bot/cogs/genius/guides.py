"""A first evening of Genius, step by step."""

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
