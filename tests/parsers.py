"""Every parser of typed text but the sheet reader, for the fuzz tests and the benchmark."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from itertools import product

from bot.cogs.genius.dice import suggestions
from bot.cogs.genius.experience import Traits as Purchases
from bot.cogs.sheets.commands import Traits
from bot.core import suggest
from rules import character, durations, house_rules, limits, names, naming
from rules.campaign import Campaign
from rules.character import Listed
from rules.game import Editor
from rules.genius import experience
from rules.genius import limits as genius_limits
from rules.genius.acting import rolls
from rules.genius.acting.rolls import Entrant
from rules.genius.battle import forecast
from rules.genius.battle.combatants import Side
from rules.genius.battle.secondary import Secondary
from rules.genius.conditions import spelling as conditions
from rules.genius.dice import notation
from rules.genius.game import GENIUS
from rules.genius.macros import Macros
from rules.genius.mania import mania
from rules.genius.sheet import typed_options
from rules.genius.sheet.items import Gear
from rules.genius.traits import Skill
from rules.micronauts.dice import pools, versus
from rules.micronauts.game import MICRONAUTS
from tests.examples import RULES, numbered, vesna
from tests.rules.genius.lab import gadget
from tests.rules.micronauts import examples as micronauts

OPTION = suggest.CHOICE_SIZE
POOL = limits.POOL_TEXT.most
LIST = genius_limits.VARIABLES_TEXT.most
RULE = 300

_WORDS = ["".join(word) for word in product("bdgkpt", "aeiou", "lmnr", "aeiou")]
ROSTER = [
    Listed(n, f"Professor {word.title()} of the Ninth Order", n)
    for n, word in enumerate(_WORDS[: limits.CHARACTERS.most], 1)
]
VESNA = vesna("xp 9000")
# As many names for a pool to choose among as a sheet can have without wonders.
VETERAN = numbered(
    VESNA.having(
        merits={f"{word} training": 1 for word in _WORDS[: genius_limits.MERITS.most]},
        specialties={Skill.SCIENCE: ("Optics", *(f"{word} theory" for word in _WORDS[100:129]))},
        gear=tuple(
            Gear(name=f"{word.title()}-47 Mark 2", weapon="2L firearms", size=0)
            for word in _WORDS[200 : 200 + genius_limits.GEAR.most]
        ),
    )
)
MACROS = Macros(pools=dict.fromkeys(["zap", *_WORDS[400:448]], "dex+firearms+2 # zap"))
KESSA = micronauts.kessa()
GM = Editor(Campaign.model_construct(system="genius", house_rules={}), is_gm=True, known=[])


@dataclass(frozen=True)
class Parser:
    name: str
    limit: int
    """The most characters that Discord lets through to it."""
    read: Callable[[str], object]
    """An iterator that it returns is work in steps, with the event loop freed between them."""
    examples: tuple[str, ...]


def _pool(text):
    genius = VETERAN.having()  # A copy, since each command reads the sheet anew.
    line = notation.parse_line(MACROS.expand(text, genius), text)
    notation.without_points(text, specialty=False)
    return rolls.dice_of(Entrant(line, genius), None, RULES)


def _pool_suggestions(text):
    return suggestions.previews(text, VETERAN.having(), MACROS, RULES)


def _wonder(option, text):
    return typed_options.altered_wonder(gadget(), VESNA, **{option: text})


def _condition(option, text):
    return conditions.read(**{"name": "Dazed", "dice": -1, option: text})


def _house_rule(rules, setting, text):
    return type(rules)(**house_rules.change(rules, setting, text)[0])


def _boxes(game, filled, rules):
    """Each box of the game's forms, with what it holds for that character as its example."""
    forms = {"edit": game.edit_form, **game.guide_forms}
    titles = {box: title for title, form in forms.items() for box in form}
    for box, title in titles.items():
        yield Parser(
            f"{game.title}, {title}: {box.label}",
            limits.FORM_TEXT.most,
            partial(box.read, filled, rules=rules),
            (box.example or "Faith", *box.write(filled.sheet).splitlines()[:1]),
        )


def _house_rules(game, rules):
    """One setting of each way of reading: every text, and the first of any other type."""
    by_kind = {}
    for setting in house_rules.settings(rules):
        value = getattr(rules, setting.name)
        by_kind.setdefault(setting.name if isinstance(value, str) else type(value), setting)
    for setting in by_kind.values():
        read = partial(_house_rule, rules, setting.name)
        yield Parser(f"{game.title}, rule {setting.name}", RULE, read, (setting.default,))


POOLS = (
    "int+science.optics 9again wp # calibrating the lens",
    "3x dex+stealth-2 (darkness)",
    "Wits + Animal Ken - 1 vs 5",
    "sum 5d10+2",
    "6[stealth] mania 2",
    "zap+2",
    f"{_WORDS[200]}-47 Mark 2",
    "bala train+dex",
)
TRAITS = (
    "int 4",
    "Medicine 3 (Surgery)",
    "science.optics",
    "merit Allies (NYPD) ●●",
    "virtue Hope",
    "fault leaks",
    "notes Owes Tobias",
    "armor 1/2",
    "beholden The Interns (Number 3, Prowess 2)",
)
NAMES = ("Professor Bala", "prof bala of", "Profesor Bxla of the Ninth Order")

PARSERS = (
    Parser("A pool", POOL, _pool, POOLS),
    # Nothing longer gets suggestions.
    Parser("Suggestions for a pool", OPTION - 1, _pool_suggestions, (*POOLS, "dex+fire")),
    Parser(
        "A macro's name", limits.NAME.most, lambda text: MACROS.saving(text, "7", VETERAN), ("zip",)
    ),
    Parser("A macro's pool", POOL, lambda text: MACROS.saving("zip", text, VETERAN), POOLS),
    Parser(
        "Typed traits",
        Traits.max_value,
        lambda text: GENIUS.set_traits(VESNA, text, RULES),
        TRAITS,
    ),
    Parser(
        "A purchase with experience",
        Purchases.max_value,
        lambda text: experience.offer(VESNA, text, GM, RULES).buyer,
        ("science +1", "resources 2", "science.lasers", "beholden number 4"),
    ),
    *_boxes(GENIUS, VESNA, RULES),
    Parser(
        "Variables",
        LIST,
        partial(_wonder, "variables"),
        (
            "mania cost 2",
            "Runs on tea +1",
            "Limited Uses (one, can't be reloaded)",
            "Slow Reload (1 hour, automatic)",
            "peculiar requirement: tea",
        ),
    ),
    Parser(
        "A weapon",
        POOL,
        partial(_wonder, "weapon"),
        ("heavy pistol", "3L firearms 9again 30/60/120"),
    ),
    Parser(
        "Armor",
        POOL,
        partial(_wonder, "armor"),
        ("flak jacket", "2/3 bulletproof defense -1 speed -1"),
    ),
    Parser(
        "What a wonder does",
        genius_limits.EFFECT_TEXT.most,
        partial(_wonder, "does"),
        ("heal 2 aggravated", "dice +rank to stealth, larceny", "armor 2/4 bulletproof", "str +2"),
    ),
    Parser("A wonder's pool", OPTION, partial(_wonder, "pool"), ("int+animal ken+2 9again",)),
    Parser("A wonder's faults", LIST, partial(_wonder, "faults"), ('"Loud, hot", leaks',)),
    Parser("Supporting Axioms", LIST, partial(_wonder, "support"), ("exelixi 1, skafoi 2",)),
    Parser("A condition's name", limits.NAME.most, partial(_condition, "name"), ("stunned",)),
    Parser("How long it lasts", OPTION, partial(_condition, "lasts"), ("for 3 turns", "the scene")),
    Parser("What it touches", OPTION, partial(_condition, "to"), ("dex, animal ken and defense",)),
    Parser("A duration", 60, durations.minutes_in, ("2d 6h", "a week and 1.5 hours")),
    Parser("A source of Mania", limits.NOTE.most, mania.source_in, ("a rant at the mayor",)),
    Parser(
        "Groups in a forecast",
        200,
        partial(forecast.supposing, Secondary(), Side.ALLIES),
        ("12 at 1, 8 at 3",),
    ),
    *_house_rules(GENIUS, RULES),
    *_house_rules(MICRONAUTS, micronauts.RULES),
    Parser("A Micronauts pool", POOL, versus.parse, ("Endurance-Armour + 2 D6 vs 7 # leap",)),
    Parser("Micronauts dice", POOL, pools.loose, ("3D6 + d10",)),
    Parser(
        "A persona's traits",
        Traits.max_value,
        lambda text: MICRONAUTS.set_traits(KESSA, text, micronauts.RULES),
        ("species d8", "strength D8 + d8", "grit 3", "other stealth D8", "weapon blast"),
    ),
    *_boxes(MICRONAUTS, KESSA, micronauts.RULES),
    Parser("A new name", limits.NAME.most, lambda text: character.free_name(text, ROSTER), NAMES),
    Parser("A character's name", OPTION, lambda text: character.find(text, ROSTER), NAMES),
    Parser(
        "A list of names",
        limits.CALLED.most * (limits.NAME.most + 2),
        lambda text: naming.several(text, character.candidates(ROSTER)),
        NAMES,
    ),
    Parser(
        "Suggestions for a name",
        LIST,
        lambda text: suggest.containing(text, character.labelled(ROSTER)),
        NAMES,
    ),
    Parser("A note", limits.NOTE.most, names.tidy, ("Robbing Tobias",)),
)
