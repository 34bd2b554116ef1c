import pytest

from rules import house_rules
from rules.errors import RuleError
from rules.genius.house_rules import GeniusRules
from rules.genius.traits import Axiom, Skill
from rules.genius.variables import table
from rules.genius.workshop import building, drafts, schedule, starting_points
from rules.genius.workshop.building import BuildEffort
from tests.examples import RULES, actor
from tests.rules.genius.lab import gadget, parts, tobias

OLD_POOL = "inspiration + intelligence + key skill + laboratory equipment + beholden ability"


@pytest.mark.parametrize(
    ("size", "usual", "artificer"),
    [
        (5, "a day", "an hour"),
        (6, "a week", "a day"),
        (15, "a month", "a week"),
        (16, "a year", "a month"),
        (30, "a century", "a decade"),
        (31, "a millennium", "a century"),
    ],
)
def test_building_time(size, usual, artificer):
    builders = tobias(), tobias(foundation="Artificers")
    times = [schedule.span(schedule.days(one, size, RULES)) for one in builders]
    assert times == [usual, artificer]


@pytest.mark.parametrize(
    ("pool", "rank"), [("default", -2), (OLD_POOL, None), ("int −rank + 2", -2), ("int+2", None)]
)
def test_the_rank_penalty_is_part_of_the_setting(pool, rank):
    rules = GeniusRules.model_validate(house_rules.change(RULES, "build_pool", pool)[0])
    built = building.wonder_pool(actor(tobias(), rules), gadget(), Skill.SCIENCE, BuildEffort())
    assert parts(built).get("rank") == rank


def test_all_that_a_builder_lacks_is_named():
    wonder = gadget(rank=3, variables="concealed, autofire")
    assert list(building.lacks(tobias("bound elsewhere 5"), wonder, RULES)) == [
        "That takes Exelixi 3, and Tobias Okonkwo-Reyes has 2.",
        "That takes Metaptropi 2, and Tobias Okonkwo-Reyes has 0.",
        "Autofire needs Katastrofi as the primary or a support Axiom.",
        (
            "That would bind 3 Mania, and Tobias Okonkwo-Reyes has only 0 unbound. "
            "Give up another wonder first."
        ),
    ]


@pytest.mark.parametrize("axiom", Axiom)
def test_the_menu_has_room_for_every_variable_that_igor_acts_on(axiom):
    draft = drafts.with_power(drafts.named(tobias(), "Toy", []), tobias(), axiom)
    draft = drafts.with_variables(draft, ["Legs"])
    offered = drafts.offered(draft, 25)
    acted_on = {known for known in (*table.GENERAL, *table.BY_AXIOM[axiom]) if known.effect}
    assert len(offered) <= 25
    assert {*acted_on, table.KNOWN["Legs"]} <= set(offered)


def test_armor_follows_the_rank_until_it_is_typed_over():
    draft = drafts.with_power(drafts.named(tobias(), "Toy", []), tobias(), Axiom.PROSTASIA, 2)
    assert str(draft.wonder.armor) == "4"
    assert drafts.with_power(draft, tobias(), Axiom.SKAFOI).wonder.armor is None
    boxes = dict.fromkeys(["weapon", "variables", "support", "skill"], "")
    typed = drafts.with_details(draft, tobias(), boxes | {"armor": "2/3"})
    assert str(drafts.with_power(typed, tobias(), rank=5).wonder.armor) == "2/3"


def test_a_draft_cannot_take_the_name_of_a_wonder():
    with pytest.raises(RuleError, match="already"):
        drafts.named(tobias(), "second heart", [])


@pytest.mark.parametrize(
    ("fields", "caution"),
    [
        ({"axiom": "katastrofi", "weapon": "3A"}, "worse kind of damage"),
        ({"axiom": "katastrofi"}, "cannot attack"),
        ({"variables": "mania cost 3"}, "only 2 a turn"),
        ({"variables": "heavy"}, "until it has armor"),
    ],
)
def test_cautions(fields, caution):
    [given] = drafts.cautions(tobias(), gadget(**fields), RULES)
    assert caution in given
    assert not list(drafts.cautions(tobias(), gadget(axiom="katastrofi", weapon="3L"), RULES))


@pytest.mark.parametrize("point", starting_points.ALL, ids=lambda point: point.name)
def test_a_starting_point_gives_a_working_wonder_and_follows_the_rank(point):
    genius = tobias()
    draft = drafts.with_starting_point(drafts.named(genius, "Toy", []), genius, point.name)
    assert (draft.wonder.axiom, draft.wonder.rank) == (point.axiom, point.rank)
    assert draft.wonder.has_effect or draft.wonder.weapon
    raised = drafts.with_power(draft, genius, rank=5).wonder
    assert raised == starting_points.applied(point, draft.wonder.but(rank=5), genius)
