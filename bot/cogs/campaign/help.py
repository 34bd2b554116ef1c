from bot.core.help import Usage

USAGE = (
    Usage(
        "campaign create",
        ["/campaign create name:Midnight Oil"],
        words=(
            "new campaign, new game, start a game, start a campaign, two games, several "
            "campaigns, second campaign"
        ),
    ),
    Usage(
        "campaign use",
        ["/campaign use name:Glass Harbor"],
        words=(
            "add a channel, another channel, category, forum, switch campaign, thread, play in a "
            "thread"
        ),
        tip="Threads belong to their channel's campaign already.",
        who="The GM of that campaign.",
    ),
    Usage(
        "campaign release",
        ["/campaign release"],
        words="remove a channel, free a channel, unlink a channel",
        who="The GM, or anyone with Manage Server.",
    ),
    Usage(
        "campaign show",
        ["/campaign show"],
        words=(
            "what day is it, which campaign, who is the gm, what chapter, current scene, date, "
            "what chapter are we on"
        ),
    ),
    Usage(
        "campaign gm",
        ["/campaign gm who:@Olly"],
        words=(
            "add a gm, co-gm, second gm, permissions, role, admin, change the gm, add a game "
            "master, remove a gm, transfer the campaign, make someone gm, who can use gm "
            "commands, promote, rights, assistant gm, step down as gm, resign, make someone a "
            "storyteller"
        ),
        who="The GM, or anyone with Manage Server.",
    ),
    Usage(
        "campaign rules",
        ["/campaign rules"],
        words=(
            "house rules, settings, options, configure, homebrew, announce_edits, change a rule, "
            "optional rule, turn off a rule, customize, turn a rule on, enable, disable"
        ),
        who="Anyone can read them. Only the GM can change one.",
    ),
    Usage(
        "campaign delete",
        ["/campaign delete"],
        words="end the campaign, reset, wipe, start over",
        who="The GM, or anyone with Manage Server.",
    ),
    Usage(
        "campaign export",
        ["/campaign export"],
        words=(
            "backup, save the game, download the campaign, archive, download everything, copy to "
            "a new server, migrate"
        ),
    ),
    Usage(
        "campaign import",
        ["/campaign import file:campaign.jsonl name:The Sequel"],
        words="restore, load a backup, move server",
        tip="Attach the file that `/campaign export` gave you, in a channel with no campaign.",
    ),
)
