from bot.core.help import Rule, Usage

RULES = (
    Rule(
        "Traits and species dice",
        (
            "A trait is a handful of dice of mixed sizes, such as `D12 + D8`. A pool is the "
            "dice of several traits together.\n"
            "A species die is written with a small `d`. It goes into a pool only once, "
            "however many of the pool's traits have it.\n"
            "To add a trait that battles do not use, type it like `other stealth D8`."
        ),
        ("persona create", "persona set", "persona import", "persona show"),
        rulings=[
            (
                "You list a persona's species dice once. In a trait, a small `d` with no number "
                "before it, such as `d8`, is a species die if it matches one of them. All other "
                "dice are ordinary, whether you type `d` or `D`."
            ),
            (
                "Igor refuses a trait such as `D10 + d6` if the persona has no `d6` species die, "
                "because it cannot tell which kind you meant."
            ),
            "If you change a species die, it changes in every trait that has it.",
        ],
    ),
)

USAGE = (
    Usage(
        "persona create",
        [
            "/persona create name:Tarn",
            "/persona create name:Tarn traits:grit 2, strength D10, duel D8+D6",
        ],
        words="new character, make a character, chargen, character creation, npc, new villain",
        tip=(
            "With only a name, Igor guides you through the sheet. If you have a sheet already, "
            "paste it into `/persona import`."
        ),
    ),
    Usage(
        "persona set",
        ["/persona set traits:agility D12, grit 4"],
        words="change a trait, change a stat, level up, advance, xp, retire",
    ),
    Usage(
        "persona edit",
        ["/persona edit"],
        words="rename, change name, edit a sheet, edit a character",
    ),
    Usage(
        "persona import",
        ["/persona import"],
        words="paste a sheet, upload, stat block, pdf",
        tip="With no file, it opens a form to paste your sheet into.",
    ),
    Usage("persona export", ["/persona export format:text"], words="download a sheet, print"),
    Usage("persona show", ["/persona show"], words="sheet, character sheet, my stats, view"),
    Usage("persona list", ["/persona list"], words="roster, players"),
    Usage(
        "persona use",
        ["/persona use character:Kessa"],
        words="switch character, change character, play as, select",
    ),
    Usage("persona give", ["/persona give player:@Olly"], words="transfer a character, owner"),
    Usage(
        "persona share",
        ["/persona share player:@Olly"],
        words="absent player, away, play for someone",
    ),
    Usage(
        "persona introduce",
        ["/persona introduce character:Warden name:The Stranger"],
        words="reveal an npc, meet an npc, false name, disguise",
    ),
    Usage("persona delete", ["/persona delete character:Kessa"], words="remove a character"),
    Usage("campaign create", ["/campaign create name:The Spiral Gate system:micronauts"]),
    Usage("campaign rules", ["/campaign rules setting:boosts value:on"]),
)
