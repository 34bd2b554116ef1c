from bot.core.help import Rule, Usage
from rules.genius.traits import Attribute, Skill

RULES = (
    Rule(
        name="Making a genius",
        text=(
            "A new genius has these dots to spend. The fifth dot of a trait costs two.\n"
            "**Attributes:** one free dot in each. Then 5, 4 and 3 across Mental, Physical "
            "and Social in any order, and one more Mental dot.\n"
            "**Skills:** 11, 7 and 4 in the same way, and three specialties.\n"
            "**Merits:** 7.\n"
            "**Axioms:** 3, in your three favored Axioms. Those are your catalyst's, one of "
            "your foundation's, and one that you choose. No other Axiom can ever be higher "
            "than your Inspiration.\n"
            "You start with Inspiration 1 and Obligation 7."
        ),
        commands=["character create", "character check"],
        rulings=[
            (
                "`/character check` only advises, and never refuses a sheet. It ignores what you "
                "bought with `/xp spend`. It also points out a Merit whose prerequisite you lack, "
                "and a wonder of your own that your Axioms could not have built."
            ),
            (
                "Sources differ on the Artificers' favored Axioms, so Igor accepts Automata, "
                "Prostasia or Katastrofi."
            ),
        ],
        defaults=[
            "Each dot of your beholden's Number, Prowess and Ability counts as a Merit dot.",
            "The check points out Inspiration above 1 for the GM, but counts no cost for it.",
        ],
        words="point buy, starting dots, catalyst, foundation, class, race, archetype",
    ),
    Rule(
        name="Merits",
        text=(
            "Merits are advantages, and Igor applies those that your sheet marks. The rest "
            "are up to you and the GM.\n"
            "**Giant:** +1 Size\n"
            "**Small-Framed:** −1 Size\n"
            "**Fast Reflexes:** + its dots to initiative\n"
            "**Fleet of Foot:** + its dots to Speed\n"
            "**Iron Stamina:** each dot cancels a die of wound penalty\n"
            "**Quick Healer:** bashing heals in 8 minutes, lethal in 1 day and aggravated in "
            "4 days"
        ),
        commands=["character set", "character show"],
        rulings=[
            (
                "Giant makes your Size at least 6, and Small-Framed at most 4. So if your Size "
                "already includes the Merit, it is not counted twice."
            ),
            "Dots above a Merit's maximum add nothing.",
            (
                "If your Health drops below your wounds, Igor asks you to **Confirm**. The wounds "
                "that no longer fit then count as new damage on a full track."
            ),
        ],
        examples=["/character set traits:merit fast reflexes 2"],
        words="feats, perks, advantages, money, resources",
    ),
    Rule(
        name="Kinds of character",
        text=(
            "A character is a genius, mortal, beholden, automaton, mane, clockstopper or "
            "creature. The kind decides how wonders take to them, and what analysis finds."
        ),
        commands=["character set", "character create"],
        rulings=[
            (
                "An NPC or an imported sheet is a mortal, unless it has Inspiration, an Axiom, a "
                "catalyst or a foundation."
            ),
            "Only a genius, a mane or an automaton has Mania.",
            "Anyone but a genius, a mortal or a beholden can be given a Speed.",
        ],
        examples=["/character create name:Dog traits:creature, speed 14"],
        words="animal, metanormal, vampire, werewolf",
    ),
    Rule(
        name="Life span",
        text="A genius has a normal life span, plus 20 years for each dot of Exelixi.",
        commands=["character show"],
        words="age, old",
    ),
)

USAGE = (
    Usage(
        "character create",
        [
            "/character create name:Ada",
            "/character create name:Ada traits:int 4, wits 3, science 3",
        ],
        words=(
            "new character, make a character, chargen, character creation, create a sheet, "
            "build a character"
        ),
        tip=(
            "With only a name, Igor guides you through the sheet. If you have a sheet already, "
            "paste it into `/character import`."
        ),
    ),
    Usage(
        "character set",
        ["/character set traits:wits 4, medicine 3 (Surgery), virtue Hope"],
        names=[f"change {trait}" for trait in (*Attribute, *Skill)],
        words=(
            "change a skill, change a stat, attributes, skills, portrait, notes, avatar, add "
            "a merit, add a specialty, change my stats, background, description, retire"
        ),
    ),
    Usage("character edit", ["/character edit"], words="rename, change name, edit a sheet"),
    Usage(
        "character import",
        ["/character import"],
        words=(
            "paste a sheet, upload, stat block, pdf, google sheets, spreadsheet sheet, json, yaml"
        ),
        tip="With no file, it opens a form to paste your sheet into.",
    ),
    Usage(
        "character export",
        ["/character export format:text"],
        words="download a sheet, print, copy a character",
    ),
    Usage(
        "character show",
        ["/character show"],
        words="sheet, character sheet, my stats, view, speed, my health, my mania, my willpower",
    ),
    Usage("character list", ["/character list"], words="roster, players, list npcs"),
    Usage(
        "character use",
        ["/character use character:Vesna"],
        words=(
            "switch character, change character, play as, select, several characters, "
            "multiple characters, two characters"
        ),
    ),
    Usage(
        "character give",
        ["/character give player:@Olly"],
        words="transfer a character, owner, kick a player, remove a player",
    ),
    Usage(
        "character share",
        ["/character share player:@Olly"],
        words="absent player, away, play for someone",
    ),
    Usage(
        "character introduce",
        ["/character introduce character:Crake name:The Stranger"],
        words="reveal an npc, meet an npc, false name, disguise, target an npc",
    ),
    Usage(
        "character delete",
        ["/character delete character:Vesna"],
        words="remove a character",
    ),
    Usage("character check", ["/character check"], words="legal, validate"),
    Usage("campaign rules", ["/campaign rules setting:encumbrance value:on"]),
)
