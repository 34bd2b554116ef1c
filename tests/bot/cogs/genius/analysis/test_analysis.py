import json
import re

from rules.genius.analysis.analysis import Analysed
from tests.bot.table import components
from tests.dice import hits
from tests.rules.genius.lab import TOBIAS_FILE

CRATE = (
    "/subject add The crate kind:wonder axiom:katastrofi rank:3 faults:Leaks ozone creator:Moreau"
)


async def test_the_player_sees_findings_and_the_gm_the_roll(lab, gm, player, other, dice):
    added = await gm.run(CRATE + " rarity:common cover:2")
    assert not added.public
    posted = (await gm.click(added, "Post its name")).public
    assert "The crate" in posted
    assert not re.search("wonder|Katastrofi|ozone|Moreau|common", posted)
    dice.load(*hits(1, 4))
    said = await player.run("/analyze crate gizmo:goggles")
    assert "Rank 3\nPrimary Axiom Katastrofi" in said.private
    assert not re.search("Pool|Dice|SUCCESS|ozone|Moreau|common", said.text)
    assert "Katastrofi" not in said.public
    await lab.refuses(other.click(said, "Findings"), "Only the analyst")
    screen = await gm.click(said, "Findings")
    assert "Aether Goggles +1, common +1, partly concealed −2 = 4 dice" in screen.private
    assert "Leaks ozone" in screen.private


async def test_nothing_a_player_can_see_tells_a_lie_from_a_success(lab, gm, player, dice):
    """One subject is misread as just what the other really is."""

    async def all_that_is_seen(facts, *faces):
        await gm.run(f"/subject add The crate kind:wonder faults:Leaks rarity:unique {facts}")
        dice.load(*faces)
        said = await player.run("/analyze crate hasty:yes")
        [(number, summary, note, threw, body)] = lab.query(
            "SELECT number, summary, note, threw_dice, result FROM history "
            "ORDER BY number DESC LIMIT 1"
        )
        views = [
            said,
            await player.click(said, "Findings"),
            await player.run(f"/history show entry:{number}"),
            await player.run("/analyze crate hasty:yes"),
            await player.run("/subject list"),
        ]
        await gm.confirm("/subject remove crate")
        messages = [message for view in views for message in view.messages]
        drawn = [(m.ephemeral, m.embeds[0].to_dict(), len(components(m))) for m in messages]
        exported = Analysed.model_validate_json(body).for_players().model_dump()
        return re.sub(r"#\d+|<t:\d+", "", json.dumps([drawn, summary, note, threw, exported]))

    lie = await all_that_is_seen("axiom:katastrofi rank:3", 1, 1, 1)
    assert lie == await all_that_is_seen("axiom:apokalypsi rank:1", 10, 2)
    assert "Apokalypsi" in lie
    assert not re.search("Katastrofi|Leaks|unique|failure", lie, re.IGNORECASE)
    assert "What they were told (false)" in await gm.run("/history show entry:5")


async def test_a_failure_locks_one_analyst_out_for_one_scene(lab, gm, player, other, dice):
    await gm.run(CRATE)
    dice.load(*hits(0, 2))
    assert "learn nothing" in await player.run("/analyze crate touch:no")
    await player.run("/character set wits 5")
    await lab.refuses(player.run("/analyze crate"), "until the next scene")
    dice.load(*hits(5, 6))
    assert "Faults Leaks ozone\nCreator nobody you know" in await other.run("/analyze crate")
    await gm.run("/next scene")
    dice.load(*hits(1, 7))
    assert "Rank 3" in await player.run("/analyze crate")


async def test_sheets_and_their_things_on_show(lab, gm, player, dice):
    await gm.run("/character create Moreau traits:inspiration 7, foundation Progenitors")
    await gm.run("/capacitor add Jar size:2 mania:5")
    await gm.run("/subject add The man in grey character:Moreau")
    await gm.run("/subject add His flask character:Moreau item:jar")
    await gm.run("/mania channel 3")
    dice.load(*hits(1, 6), *hits(1, 4))
    man = await player.run("/analyze The man")
    assert "Inspiration high\nMania in its last action 3" in man
    assert "Moreau" not in man
    assert "Mania held 5" in await player.run("/analyze flask")
    await gm.run("/capacitor charge jar amount:2")
    assert "Mania held 7" in await player.run("/analyze flask")
    await gm.confirm("/character delete")
    await lab.refuses(player.run("/analyze flask"), "no longer there")


async def test_subjects_are_the_gms(lab, gm, player):
    await gm.run(CRATE)
    ambush = await gm.run("/subject add Ambush kind:mane")
    assert not (await gm.run("/subject set Ambush visible:no")).buttons
    await lab.refuses(gm.click(ambush, "Post its name"), "no longer on show")
    for line in ("add X kind:mane", "set crate rank:1", "remove crate", "field 3"):
        await lab.refuses(player.run(f"/subject {line}"), "Only a GM")
    await lab.refuses(gm.run("/subject add X kind:wonder"), "needs an axiom")
    await lab.refuses(gm.run("/subject add the CRATE kind:mane"), "already a subject")
    assert "Ambush" not in await player.run("/analyze Ambus")
    party = ["Tobias Okonkwo-Reyes", "Dr. Vesna Halloran"]
    assert await player.suggestions("analyze", "subject") == ["The crate", *party]
    assert await player.suggestions("subject add", "item") == []
    assert not re.search("Ambush|Katastrofi", (await player.run("/subject list")).text)
    assert "crate" not in await player.run("/history show")
    await gm.run("/subject set ambush visible:yes idea:Phlogiston")
    assert "Ambush" in await player.run("/subject list")
    assert "Born of Phlogiston" in await gm.run("/subject list")


async def test_the_field_is_told_by_its_band_for_its_scene(lab, gm, player):
    said = await gm.run("/subject field 5")
    assert said.messages[0].ephemeral
    assert "a medium unmada field" in said.public
    assert "Inspiration" not in said.public + (await player.run("/history show entry:4")).text
    assert "Unmada field medium\n" in await player.run("/subject list")
    await gm.run("/next scene")
    assert "Unmada field none" in await player.run("/subject list")


async def test_a_subject_follows_its_item(lab, gm, player):
    await gm.run("/subject add Lenses character:Tobias item:goggles")
    await gm.run("/subject add Bottle character:Tobias item:leyden")
    data = TOBIAS_FILE.replace(b"Leyden Flask", b"LEYDEN FLASK")
    await player.click(await player.run("/character import", file=("t.yaml", data)), "Confirm")
    await player.run("/wonder set goggles name:Spyglass rank:2")
    await player.confirm("/capacitor give leyden to:Vesna")
    listed = await gm.run("/subject list")
    assert "Rank 2" in listed
    assert "Mania held 9" in listed


async def test_a_fact_that_the_sheet_overrides_is_refused(lab, gm):
    await gm.run("/subject add The doctor character:Tobias")
    await lab.refuses(gm.run("/subject set doctor kind:mane"), "come from a sheet")
    assert "partly concealed −1" in await gm.run("/subject set doctor cover:1")


async def test_an_introduced_npc_is_studied_under_its_alias(lab, gm, player, dice):
    await gm.run("/character create Crake traits:inspiration 4, katastrofi 3")
    assert "Crake" not in (await lab.refuses(player.run("/analyze Crak"), "Crak")).text
    await gm.run("/character introduce Crake name:The Stranger")
    dice.load(*hits(1, 4))
    said = await player.run("/analyze Stranger")
    assert "genius" in said.private
    assert "Studies The Stranger" in said.public
    # Asking again throws no dice.
    again = await player.run("/analyze Stranger")
    for view in said, again, await player.run("/history show"):
        assert "Crake" not in view


async def test_a_sheets_kind_is_what_analysis_finds(lab, gm, player, dice):
    for name, kind in ("Rex", "creature"), ("Tick", "automaton"):
        await gm.run(f"/character create {name} traits:{kind}")
        await gm.run(f"/character introduce {name}")
    dice.load(*hits(1, 4), *hits(1, 4))
    assert "genius" not in await player.run("/analyze Rex")
    assert "automaton" in await player.run("/analyze Tick")


async def test_a_gizmos_core_modifier_is_added(lab, gm, player, dice):
    await player.run("/wonder set goggles variables:basilisk, land line, mania cost 1, fragile")
    await gm.run(CRATE)
    dice.load(*hits(1, 2 + 2 + 1 + 5))
    said = await player.run("/analyze crate gizmo:goggles")
    assert "Mania 4 → 3" in said.private
    assert "Core Modifier +5" in await gm.click(said, "Findings")
