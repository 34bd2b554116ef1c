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
        words=(
            "point buy, starting dots, catalyst, foundation, class, race, archetype, starting "
            "character, dots to start with, creation rules, favored axioms, grimm, hoffnung, "
            "neid, staunen, klagen, artificer, director, navigator, progenitor, scholastic"
        ),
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
            (
                "A Merit works even if you lack its prerequisite, and `/character check` points "
                "that out."
            ),
            (
                "Fighting Finesse puts Dexterity in place of Strength with the weapon that it "
                "names. Laboratory Equipment adds its dots to building and surgery."
            ),
            (
                "Prerequisites: Fast Reflexes, Dexterity 3. Fleet of Foot and Strong Back, "
                "Strength 2. Iron Stamina, Stamina or Resolve 3. Quick Healer, Stamina 4. Either "
                "Dodge, Strength 2 and its Skill. Fighting Finesse, Dexterity 3 and Weaponry 2."
            ),
        ],
        examples=["/character set traits:merit fast reflexes 2"],
        words=(
            "feats, perks, advantages, money, resources, giant, fleet of foot, fast reflexes, "
            "iron stamina, quick healer, danger sense, contacts, allies merit"
        ),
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
            (
                "A mortal or beholden who gains Inspiration becomes a genius, and a genius who "
                "loses it all a mortal."
            ),
            (
                "A retired character keeps their sheet and history, but `/party`, `all`, calls, "
                "the party's experience and a new day pass them by."
            ),
        ],
        examples=["/character create name:Dog traits:creature, speed 14"],
        words=(
            "animal, metanormal, vampire, werewolf, play a mortal, human, dog, beast, creature, "
            "ghost, nonhuman"
        ),
    ),
    Rule(
        name="Life span",
        text="A genius has a normal life span, plus 20 years for each dot of Exelixi.",
        commands=["character show"],
        words="age, old",
    ),
    Rule(
        name="Reading ratings",
        text=(
            "An import reads a rating as `3`, `(3)`, `(3 dots)`, `3/5`, `●●●○○`, `•••` or "
            "`***`, before or after its name, or in the row under it."
        ),
        commands=["character import"],
        rulings=[
            (
                "Without commas, ratings go the way that they do in the rest of the sheet. A line "
                "that could run either way is not read."
            ),
            (
                "`Katastrofi 2★` or `●●*` is a favored Axiom. A star is a dot only if the sheet "
                "draws other ratings with stars."
            ),
            (
                "`OOO` and `OOOoo` are 3, unless the sheet also uses the letter for an empty dot, "
                "or most runs are five or more long."
            ),
            (
                "Three letters name a trait. `Comp` is Composure, but Computer among Skills. "
                "Morality is Obligation. The preview asks about a misspelling."
            ),
            (
                "`Willpower 3/4` and `Willpower 4, 1 spent` give current points. `XP: 5/35` is 5 "
                "unspent."
            ),
            (
                "A number in a sentence, or after a label that Igor does not know, is never a "
                "rating. Put the trait on its own line."
            ),
            (
                "Of a trait given twice, the first counts. A second name or set of ratings is "
                "taken for another character, and goes into the notes."
            ),
        ],
        words="sheet was misread, import got it wrong, dots not read",
    ),
    Rule(
        name="Reading the rest of a sheet",
        text=(
            "The name is `Name: Ada`, or a heading in the first lines that is not a date. If "
            "there is none, Igor asks. Each label on a line ends at the next."
        ),
        commands=["character import"],
        rulings=[
            (
                "A specialty is `Medicine 3 (Surgery)`, `Medicine Surgery 3`, or under "
                "Specialties. A remark such as `(see below)` is one only in quotes."
            ),
            (
                "A known Merit is read anywhere, and any other under Merits. One with a fixed "
                "rating needs no dots. `Beholden 3` is a group of Number 3, and `Laboratory (Size "
                "1, Equipment 2)` is two Merits."
            ),
            (
                "Under Equipment, Igor reads the book's weapons and armor, `Betsy (shotgun)`, and "
                "stats with a Skill: `Dart gun (1L firearms)`."
            ),
            (
                "A wonder is `Raygun (Katastrofi 2, Size 2, 3L firearms)`, or has a sheet file's "
                "keys: `Wonder: Raygun (axiom: katastrofi, rank: 2)`. So can gear and capacitors."
            ),
            (
                "`Attacks: Bite 2L` is a natural attack: gear of Size 0 that uses Brawl and "
                "cannot be disarmed. The first replaces fists."
            ),
            "`Kind: mane`, `Type: Creature` or `The Echo (Mane)` gives the kind.",
            (
                "A sheet file's other keys work as labels. For its Mania limits, write `Mania "
                "Override` and `Mania per Turn Override`."
            ),
        ],
        words="import specialties, import equipment, import a monster",
    ),
    Rule(
        name="Updating a sheet",
        text=(
            "Importing a sheet with your character's name updates it. What happened in play "
            "is kept, unless the sheet gives it, as in `damage: {lethal: 0}` or `wonders: "
            "[]`."
        ),
        commands=["character import"],
        rulings=[
            (
                "Igor keeps wounds, rest, Mania, Willpower, Obligation, experience, derangements, "
                "faults, vulnerabilities, unmada, retirement, `bound_elsewhere`, the portrait and "
                "notes."
            ),
            (
                "It keeps every implant, and your beholden, wonders, capacitors or gear if the "
                "sheet lists none of that kind. A player's import cannot skip surgery."
            ),
            (
                "A listed item keeps its charge, loan, faults and heads, and whether it is "
                "carried, worn, installed or an orphan. A new name makes a new item, and ends any "
                "loan."
            ),
            (
                "If a sheet changes while its form is open, the form reopens with both sets of "
                "changes. Where both changed one trait, delete the line that you don't want."
            ),
        ],
        words="reimport, overwrite a sheet",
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
            "new character, make a character, chargen, character creation, create a sheet, build "
            "a character, create an npc, npc with a sheet, roll up a character"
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
            "change a skill, change a stat, attributes, skills, portrait, notes, avatar, add a "
            "merit, add a specialty, change my stats, background, description, retire, set a "
            "trait, set dots, picture, character leaves the story, retire a character, add a "
            "flaw, lower a stat, backstory, write my backstory, biography"
        ),
    ),
    Usage(
        "character edit",
        ["/character edit"],
        words="rename, change name, edit a sheet, fix a typo on a sheet, correct a sheet",
    ),
    Usage(
        "character import",
        ["/character import"],
        words=(
            "paste a sheet, upload, stat block, pdf, google sheets, spreadsheet sheet, json, "
            "yaml, copy a sheet from a forum, existing sheet, old sheet, bring in a sheet, "
            "convert a sheet, text file, import from roll20"
        ),
        tip="With no file, it opens a form to paste your sheet into.",
    ),
    Usage(
        "character export",
        ["/character export format:text"],
        words="download a sheet, print, copy a character, save a sheet to a file, back up a sheet",
    ),
    Usage(
        "character show",
        ["/character show"],
        words=(
            "sheet, character sheet, my stats, view, speed, my health, my mania, my willpower, "
            "see my dots"
        ),
    ),
    Usage("character list", ["/character list"], words="roster, players, list npcs"),
    Usage(
        "character use",
        ["/character use character:Vesna"],
        words=(
            "switch character, change character, play as, select, several characters, multiple "
            "characters, two characters, swap, active character, current character, run two "
            "characters, alt, which character am i playing"
        ),
    ),
    Usage(
        "character give",
        ["/character give player:@Olly"],
        words=(
            "transfer a character, owner, kick a player, remove a player, give an npc to a "
            "player, assign, hand over, player left the server, player quit"
        ),
    ),
    Usage(
        "character share",
        ["/character share player:@Olly"],
        words=(
            "absent player, away, play for someone, babysit, cover for a player, control "
            "another's character, vacation"
        ),
    ),
    Usage(
        "character introduce",
        ["/character introduce character:Crake name:The Stranger"],
        words=(
            "reveal an npc, meet an npc, false name, disguise, target an npc, npc's name, show "
            "an npc to players, let players see an npc's name"
        ),
    ),
    Usage(
        "character delete",
        ["/character delete character:Vesna"],
        words="remove a character",
    ),
    Usage(
        "character check",
        ["/character check"],
        words="legal, validate, spend points right, valid, is my sheet right, verify",
    ),
    Usage("campaign rules", ["/campaign rules setting:encumbrance value:on"]),
)
