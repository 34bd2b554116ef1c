"""Micronauts as the shared sheet handling sees it, with the boxes of its forms."""

from rules.game import Game, Pick, Section
from rules.micronauts.house_rules import MicronautsRules
from rules.micronauts.persona import sheet_edit
from rules.micronauts.persona.sheet import Persona, Sheet
from rules.micronauts.persona.traits import GROUPS, Trait, WeaponKind

Box = Section[Sheet, MicronautsRules]


def _trait_box(label: str, traits: tuple[Trait, ...]) -> Box:
    """Its traits are rebuilt from the text, so deleting a line works."""

    # A form has no room for one more box, so the last takes the other traits too.
    last = label == list(GROUPS)[-1]

    def write(sheet: Sheet) -> str:
        own = [f"{trait.title()} {sheet.traits.get(trait, 'none')}" for trait in traits]
        others = [f"Other {name.title()} {dice}" for name, dice in sheet.other_traits.items()]
        return "\n".join(own + others * last)

    def read(sheet: Sheet, text: str, rules: MicronautsRules) -> Sheet:
        kept = {trait: dice for trait, dice in sheet.traits.items() if trait not in traits}
        sheet = sheet.but(traits=kept, other_traits={} if last else sheet.other_traits)
        return sheet_edit.set_traits(sheet, text, rules)

    return Section(label + ", and other traits" * last, f"{traits[0].title()} D8 + D6", write, read)


def _basics(sheet: Sheet) -> str:
    species = sheet.species or "none"
    return f"Species {species}\nGrit {sheet.grit}\nWeapon kind {sheet.weapon_kind}"


# The species box comes first, because the traits are read by it.
_BOXES: tuple[Box, ...] = (
    Section("Species dice, Grit and weapon", "Species d8", _basics, sheet_edit.set_traits),
    *(_trait_box(label, traits) for label, traits in GROUPS.items()),
)

MICRONAUTS: Game[Sheet, MicronautsRules] = Game(
    system="micronauts",
    title="Micronauts",
    sheet_command="persona",
    elsewhere="This campaign plays Micronauts: use /persona, /micro task and /micro battle here.",
    sheet=Sheet,
    character=Persona,
    house_rules=MicronautsRules,
    complete=sheet_edit.complete,
    set_traits=sheet_edit.set_traits,
    is_gain=sheet_edit.is_gain,
    new_day=lambda sheet, _: sheet,
    under_new_rules=sheet_edit.under_new_rules,
    edit_form=_BOXES,
    guide_menus=(
        Pick("Weapon kind", tuple(map(str, WeaponKind)), lambda sheet: sheet.weapon_kind),
        Pick("Grit", tuple(map(str, range(11))), lambda sheet: str(sheet.grit)),
    ),
    guide_forms={"Species and traits": _BOXES},
)
