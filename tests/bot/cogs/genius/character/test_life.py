import pytest

from tests.examples import VESNA_FILE

SECRET = "She poisoned the mayor"


async def test_the_guide_builds_a_legal_genius_in_twelve_interactions(table, other):
    def interactions():
        return sum(name == "INTERACTION_CREATE" for _, name, _ in table.env.backend.transcript)

    async def fill(title, boxes):
        return await other.submit(await other.click(guide, title), boxes)

    start = interactions()
    guide = await other.run("/character create Ada")
    assert "Dots left\nAttributes Mental 6, Physical 4, Social 3" in guide
    await other.choose(guide, "Catalyst", "Staunen")
    await other.choose(guide, "Foundation", "Directors")
    await fill("Concept", {"Concept": "Clockmaker", "Virtue": ["Hope"], "Vice": ["Pride"]})
    attributes = {
        "Mental": "int 4, wits 3, res 2",
        "Physical": "dex 3, sta 2",
        "Social": "pre 3, com 3",
    }
    await fill("Attributes", attributes)
    assert "Attributes Mental 0, Physical 0, Social 0\nSkills Mental 11" in guide
    skills = {
        "Mental": "Crafts 4\nScience 4\nComputer 3",
        "Physical": "Larceny 4",
        "Social": "Empathy 3\nPersuasion 4",
        "Specialties": "Crafts (Clocks)\nScience (Optics)\nLarceny (Locks)",
    }
    await fill("Skills", skills)
    rest = {
        "Favored Axioms": "Apokalypsi, Automata, Skafoi",
        "Axioms": "Apokalypsi 1\nAutomata 2",
        "Beholden": "The Apprentices (Number 2, Prowess 1, Ability 1)",
        "Merits": "Resources 2\nFast Reflexes 1",
    }
    await fill("Axioms and Merits", rest)
    done = await other.click(guide, "Done")
    assert interactions() - start == 12
    for line in (
        "A legal character",
        "Virtue Hope · Vice Pride",
        "Automata 2★",
        "The Apprentices",
        "Fast Reflexes 1✓",
    ):
        assert line in done.private
    assert "A legal character" in await other.run("/character check")


async def test_a_line_deleted_in_the_guide_goes(table, other):
    guide = await other.run("/character create Ada")
    await other.run("/character set automata 2, skafoi 1, science 2, brawl 1, beholden 2")
    form = await other.click(guide, "Axioms and Merits")
    await other.submit(form, {"Axioms": "Skafoi 1", "Beholden": ""})
    await other.submit(await other.click(guide, "Skills"), {"Mental": ""})
    had = [
        trait in guide for trait in ("Automata 2", "Science 2", "Beholden", "Skafoi 1", "Brawl 1")
    ]
    assert had == [False, False, False, True, True]


async def test_beholden_under_merits_become_a_group(table, player, other):
    guide = await other.run("/character create Ada")
    await other.submit(await other.click(guide, "Axioms and Merits"), {"Merits": "Beholden 3"})
    await player.run("/character import", file=("b.yaml", b"name: Bo\nmerits: {Beholden: 3}"))
    for person in (other, player):
        assert "3 of 3 uses left" in await person.run("/beholden show")


async def test_virtue_and_vice_keep_their_limits(table, gm, player):
    await player.run("/character set virtue Hope, vice Wrath, willpower 0")
    sheet = await player.run("/character show")
    assert "Willpower 0 → 1" in (await player.click(sheet, "Vice")).public
    await table.refuses(player.click(sheet, "Vice"), "once a scene")
    await table.refuses(player.run("/willpower gain 1 source:Wrath"), "once a scene")
    assert "Willpower 1 → 4" in (await player.click(sheet, "Virtue")).public
    assert "Virtue Hope (used)" in sheet

    file = "v.yaml", VESNA_FILE + b"virtue: Faith\nwillpower: 0"
    await player.click(await player.run("/character import", file=file), "Confirm")
    await gm.run("/next scene")
    await table.refuses(player.run("/willpower gain source:virtue"), "once a chapter")
    await table.refuses(player.run("/willpower gain 3 source:vice"), "one point")
    assert "0 → 1" in await player.run("/willpower gain source:vice")
    await gm.confirm("/undo")
    assert "0 → 1" in await player.run("/willpower gain source:vice")
    await gm.run("/next chapter")
    assert "1 → 4" in await player.run("/willpower gain source:virtue")
    await table.refuses(player.run("/willpower gain"), "Give an amount")


async def test_notes_stay_on_the_private_sheet(table, gm, player, other):
    sheet = await player.run("/character show")
    form = await player.click(sheet, "Concept and notes")
    portrait = "https://example.com/vesna.png"
    typed = {"Concept": "Optician", "Notes": f"{SECRET}\n\n*twice*", "Portrait": portrait}
    assert not (await player.submit(form, typed)).public
    assert sheet.messages[0].embeds[0].thumbnail.url == portrait
    assert SECRET in (await player.click(sheet, "Page ▶")).private

    shown = [
        await player.click(sheet, "Post to the table"),
        await player.run("/character show post:yes"),
        await player.run(f"/character set wits 4, notes {SECRET}"),
        await gm.confirm("/undo"),
    ]
    assert "Optician" in shown[0].public
    assert shown[2].messages[0].ephemeral, "Discord shows the options behind a public answer"
    assert not any("poisoned" in said.public for said in shown)
    assert not table.query("SELECT 1 FROM history WHERE instr(result || note, 'poisoned')")
    await table.refuses(other.run("/character show Vesna"), "not yours")


async def test_merits_reach_rolls(table, player, dice):
    await player.run("/character set Allies (NYPD) 1, fast reflexes 2")
    dice.load(2)
    assert "Allies (NYPD) 1" in await player.run("/roll allies")
    dice.load(4)
    assert "1d10 (4) +7" in await player.run("/roll init")


async def _by_option(player):
    return await player.run("/character set size 3")


async def _by_merit(player):
    return await player.run("/character set stamina 1, small-framed 1")


async def _by_form(player):
    form = await player.run("/character edit")
    box = "Inspiration, Axioms and the rest"
    return await player.submit(form, {box: form.boxes[box].replace("Size 5", "Size 3")})


async def _by_import(player):
    file = "v.yaml", VESNA_FILE + b"size: 3\ndamage: {bashing: 6}"
    return await player.run("/character import", file=file)


@pytest.mark.parametrize("shrink", [_by_option, _by_merit, _by_form, _by_import])
async def test_wounds_that_no_longer_fit_are_dealt_again_after_confirm(table, player, shrink):
    await player.run("/damage 6 kind:bashing")
    asked = await shrink(player)
    assert "Lethal 0 → 1" in asked.private
    assert "6 bashing" in await player.run("/character show")
    assert "Bashing" not in (await player.click(asked, "Confirm")).public
    assert "1 lethal, 4 bashing" in await player.run("/character show")


async def test_the_guide_asks_before_wounds_are_dealt_again(table, other):
    guide = await other.run("/character create Ada")
    await other.run("/character set stamina 3, lethal 7")
    asked = await other.submit(await other.click(guide, "Attributes"), {"Physical": "Stamina 1"})
    assert "leaves Ada dying" in asked.private
    await other.click(asked, "Confirm")
    assert "1 aggravated, 5 lethal" in await other.run("/character show")


async def test_the_guide_keeps_what_is_typed_in_the_wrong_box(table, other):
    guide = await other.run("/character create Ada")
    typed = {
        "Mental": "Medicine 4 (Surgery)\nSurvival 2",
        "Physical": "Larceny 1",
        "Specialties": "Larceny (Locks)",
    }
    await other.submit(await other.click(guide, "Skills"), typed)
    boxes = (await other.click(guide, "Skills")).boxes
    assert "Survival 2" in boxes["Physical"]
    assert boxes["Specialties"] == "Larceny (Locks)\nMedicine (Surgery)"
