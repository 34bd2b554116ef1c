import pytest


@pytest.mark.parametrize(
    ("kind", "typed", "facts"),
    [
        ("wonder", {"axioms": ["skafoi"], "rank": ["3"], "creator": "Moreau"}, "Creator Moreau"),
        ("automaton", {"mania": "4"}, "Primary Axiom Automata"),
        ("genius", {"axioms": ["exelixi"], "rating": "5"}, "Inspiration medium"),
        ("larva", {"transgressive": ["yes"]}, "Transgressive yes"),
        ("sheet", {"character": "Tobias", "item": "goggles"}, "from a sheet"),
    ],
)
async def test_a_name_alone_opens_a_guide(lab, gm, player, kind, typed, facts):
    guide = await gm.run("/subject add The *humming* crate")
    added = await gm.submit(await gm.choose(guide, "Kind", kind), typed)
    assert facts in added.private
    assert not added.public
    assert "The *humming* crate" in await player.run("/subject list")


async def test_a_subject_keeps_its_item_and_refuses_what_its_sheet_decides(lab, gm):
    await gm.run("/subject add Lenses character:Tobias item:goggles")
    assert "Rank" in await gm.run("/subject set Lenses character:Tobias cover:1")
    await lab.refuses(gm.run("/subject set Lenses rating:3"), "has no rating")
    assert "Mania held" in await gm.run("/subject set Lenses item:leyden")
    assert "Inspiration" in await gm.run("/subject set Lenses item:none")
    await lab.refuses(gm.run("/subject add Man character:Tobias rating:9"), "decides its rating")
    await gm.run("/character create Grey traits:inspiration 0")
    said = await gm.run("/subject add Man character:Grey kind:clockstopper rating:9")
    assert "Acedia high" in said
