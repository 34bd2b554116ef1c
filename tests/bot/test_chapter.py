"""One chapter of Genius, as a GM and three players play it, with what each step costs them."""

import re

from tests.bot.cogs.genius.battle.test_attacks import pick
from tests.bot.cogs.undo.test_any_entry import entry_of
from tests.dice import hits

VESNA = """Dr. Vesna Halloran
Catalyst: Neid. Foundation: Directors
Int 4, Wits 3, Resolve 2. Str 1, Dex 3, Stamina 2. Presence 3, Manipulation 2, Composure 2
Science 4 (Optics), Medicine 3, Firearms 2, Stealth 2, Intimidation 2, Persuasion 3
Axioms: Epikrato 2, Katastrofi 2
Beholden: The Night Shift (Number 3, Prowess 4, Ability 1)
Inspiration 3, Obligation 7
Equipment: Kevlar vest
Wonders: Raygun (Katastrofi 2, Size 2, 3L firearms)
"""
ILSE = """[b]Name:[/b] Ilse Marrow
[b]Catalyst:[/b] Klagen. [b]Foundation:[/b] Progenitors
Int 4, Wits 3, Res 2. Str 2, Dex 3 Stam 2. Presence 2, Manip 2, Composure 2.
Medicine 4 (Specialty Surgery), Science 2, Firearms 2.
Axioms- Exelixi 2, Automata 1.
Merits- Fast Reflexes 2, Danger Sense.
Weapons: Light pistol
"""
ADA = {
    "Concept": {"Concept": "Aeronaut", "Virtue": ["Hope"], "Vice": ["Pride"]},
    "Attributes": {
        "Mental": "int 4, wits 3, res 2",
        "Physical": "str 3, dex 2, sta 2",
        "Social": "pre 2, com 3",
    },
    "Skills": {
        "Mental": "Crafts 4\nScience 4\nComputer 3",
        "Physical": "Brawl 4\nAthletics 3",
        "Social": "Empathy 2\nPersuasion 2",
        "Specialties": "Crafts (Engines)\nScience (Weather)\nAthletics (Climbing)",
    },
    "Axioms and Merits": {
        "Favored Axioms": "Apokalypsi, Automata, Skafoi",
        "Axioms": "Apokalypsi 1\nSkafoi 2",
        "Merits": "Resources 4\nLaboratory Equipment 3",
    },
}
ACTIONS = "Dodge, aim and more"


class Chapter:
    """Gail is the GM. Pat plays Vesna, Olly plays Ilse and Nia plays Ada."""

    def __init__(self, server):
        self.server, self.board, self.dice = server, server.board, server.dice
        self.gail, self.pat, self.olly = server.gm, server.player, server.other
        self.nia = server.join("Nia")

    async def two_sheets_are_pasted(self):
        for player, sheet in (self.pat, VESNA), (self.olly, ILSE):
            preview = await player.submit(await player.run("/character import"), {"pasted": sheet})
            assert "Not read" not in preview
            assert "A new character" in (await player.click(preview, "Confirm")).public

    async def ada_is_made_with_the_guide(self):
        nia = self.nia
        guide = await nia.run("/character create Ada")
        await nia.choose(guide, "Catalyst", "Staunen")
        await nia.choose(guide, "Foundation", "Navigators")
        for step, boxes in ADA.items():
            await nia.submit(await nia.click(guide, step), boxes)
        assert "A legal character" in await nia.click(guide, "Done")

    async def a_roll_is_called(self):
        call = await self.gail.run("/call wits+composure # A floorboard creaks")
        self.dice.load(*hits(0, of=5), *hits(2, of=8), *hits(1, of=6))
        await self.pat.click(call, "Roll")
        await self.olly.click(call, "Roll with Willpower")
        await self.nia.click(call, "Roll")
        assert "Dr. Vesna Halloran: FAILURE" in call
        assert "Wits 3, Composure +2, Willpower +3 = 8 dice\nWillpower 4 → 3" in call
        assert "Ada: SUCCESS (1)" in call

    async def the_ambush_is_laid(self):
        gail, board, dice = self.gail, self.board, self.dice
        await gail.run("/battle start")
        dice.load(10, 7, 4, 3)
        await gail.run(
            "/battle add Gunman initiative:4 attack:5 weapon:heavy pistol armor:kevlar vest "
            "hidden:true"
        )
        await self.pat.click(board, "Join")
        joined = await self.olly.click(board, "Join")
        assert "Joins at initiative 11" in joined
        assert "Dexterity 3, Composure 2, Fast Reflexes 2" in joined
        await self.nia.click(board, "Join")
        await gail.run("/battle minions enemies name:Robots count:12 prowess:1")
        assert "Allies: 11 on the line" in await self.pat.click(board, "Bring minions")

        dice.load(*hits(0, of=5), *hits(1, of=7), *hits(1, of=6))
        ambush = await gail.run("/battle surprise allies")
        assert "Dr. Vesna Halloran: SURPRISED" in ambush
        assert "Danger Sense +2 = 7 dice" in ambush
        self.hidden_turn = await gail.click(board, "Begin")
        assert "No action for Dr. Vesna Halloran (surprised)" in self.hidden_turn.public
        assert "Gunman" not in board

    async def the_first_turn(self):
        gail, board, dice = self.gail, self.board, self.dice
        shot = await pick(gail, self.hidden_turn, "Gunman attacks", "Dr. Vesna")
        assert "attack 5, Heavy pistol +3, armor −2 = 6 dice" in shot.private
        dice.load(*hits(3, of=6))
        said = await gail.click(shot, "Attack")
        assert "Dr. Vesna Halloran takes 3 bashing" in said.public
        assert "Heavy pistol" not in said.public
        assert "Ilse Marrow is up" in board

        await self.olly.click(await self.olly.choose(board, ACTIONS, "aim"), "End turn")

        grab = await pick(self.nia, board, "Attack", "Gunman")
        await pick(self.nia, grab, "Move, or where to hit", "Grapple")
        hold = hits(1, of=3 + 4 - 2)
        allies, robots = [*hits(1, of=3), *hits(1, of=4)], [*hits(0, of=4), *hits(0, of=1)]
        dice.load(*hold, *allies, *robots, 2)
        said = await self.nia.click(grab, "Grapple and end turn")
        assert "Ada has hold of Gunman" in said.public
        assert "TIDE SHIFT for the allies, 2 to 0" in said.public
        assert "The Night Shift ×2" in board
        assert "End the battle" not in board.buttons

    async def the_second_turn(self):
        gail, pat, board, dice = self.gail, self.pat, self.board, self.dice
        dice.load(*hits(0, of=5 - 3))
        struggle = await gail.choose(board, ACTIONS, "break free")
        assert "Break free: FAILURE" in struggle.public
        await gail.click(struggle, "End turn")

        ray = await pick(pat, board, "Attack", "Gunman")
        await pick(pat, ray, "Willpower and Mania", "2 Mania")
        dice.load(*hits(4, of=3 + 2 + 3 + 2 - 2))
        said = await pat.click(ray, "Attack and end turn")
        assert "Gunman takes 4 bashing" in said.public
        assert "Mania 14 → 12" in said.public

        shot = await pick(self.olly, board, "Attack", "Gunman")
        assert "Dexterity 3, Firearms +2, Light pistol +2, aim +1 = 8 dice" in shot
        dice.load(*hits(1, of=8 - 2))
        await self.olly.click(shot, "Attack and end turn")

        rush = await pick(pat, board, "Attack", "Gunman")
        dice.load(*hits(0, of=7 - 2 - 1), *hits(1, of=7 - 1 - 1))
        assert "1 of 2 HIT for 1" in await pat.click(rush, "Attack and end turn")

        dice.load(*hits(1, of=3 + 4 - 3))
        said = await self.nia.choose(board, ACTIONS, "damage")
        assert "Gunman takes 1 bashing and is down" in said.public
        assert "held by" not in board

    async def the_battle_ends(self):
        question = await self.gail.click(self.board, "End the battle")
        assert not question.public
        assert "ended after 2 turns and 1 tick" in await self.gail.click(question, "Confirm")

    async def the_wrong_character_is_hurt(self):
        self.mistake = await self.gail.run("/damage 2 kind:lethal character:Ada")

    async def dirty_work_fails(self):
        pat = self.pat
        self.job = job = await pat.run("/dirtywork theft target:elite opposition:17")
        await self.gail.click(job, "Approve")
        await pat.choose(job, "Mania", 3)
        self.dice.load(*hits(0, of=2))
        await pat.click(job, "Roll")
        assert "Prowess 4, elite target −2, outnumbered by half −1, theft −2, Mania +3" in job
        assert "Mania 12 → 9\nUses (of 3) 0 → 1\nFailure penalty 0 → −1" in job

    async def an_example_is_made(self):
        pat = self.pat
        execution = await pat.click(await pat.click(self.job, "Summary execution"), "Confirm")
        assert "Number 3 → 2\nHeads 11 → 5\nFailure penalty −1 → 0" in execution.public
        self.dice.load(*hits(0, of=3), *hits(1, of=6))
        assert "7 → 6" in await pat.click(execution, "Roll degeneration")

    async def a_crate_is_analysed(self):
        await self.gail.run("/subject add The humming crate kind:wonder axiom:skafoi rank:3")
        self.dice.load(*hits(1, of=1 + 3))
        said = await self.olly.run("/analyze crate")
        assert "Rank 3\nPrimary Axiom Skafoi" in said.private
        assert "Skafoi" not in said.public

    async def the_mistake_is_undone(self):
        asked = await self.gail.run(f"/undo entry:{entry_of(self.mistake)}")
        assert re.search("Ada\n(- .*\n)*- .*Lethal 2 → 0", asked.text), asked
        assert "leaves 7 later actions in place" in asked
        await self.gail.click(asked, "Confirm")

    async def three_weeks_in_the_workshop(self):
        gail, nia, olly, dice = self.gail, self.nia, self.olly, self.dice
        design = await nia.run("/wonder design Sky Barge")
        await nia.choose(design, "Rank", 2)
        await nia.choose(design, "Size", 10)
        assert "Size 10 · Durability 3 · Structure 13\nCore Modifier +2" in design
        assert "done on day 8" in await nia.click(design, "Start")

        week = await gail.run("/next day count:7")
        assert "Mania 9 → 14" in week
        assert "Wounded: Dr. Vesna Halloran." in week
        assert "Heals 3 wounds" in await self.pat.click(week, "Rest for 7 days")
        dice.load(*hits(2, of=11))
        barge = await nia.click(week, "Roll")
        assert "Crafts +4, Laboratory Equipment +3, rank −2, favored Axiom +1 = 11 dice" in barge
        assert "Most Mania 10 → 8" in barge
        await gail.click(barge, "Waive")

        await olly.run("/wonder build Healing Vat axiom:exelixi rank:2 size:8 project:true")
        fortnight = await gail.run("/next day count:14")
        assert "day 22" in fortnight
        dice.load(*hits(1, of=8))
        vat = await olly.click(fortnight, "Roll")
        assert "Intelligence +4, Medicine +4, rank −2, favored Axiom +1 = 8 dice" in vat
        form = await gail.click(vat, "Name the fault")
        await gail.submit(form, dict.fromkeys(form.boxes, "Smells of brine"))

    async def experience_is_awarded_and_spent(self):
        award = await self.gail.run("/xp award 15 reason:The crate")
        assert award.public.count("Experience 0 → 15") == 3
        assert "/xp spend" in award.public
        assert "Exelixi 2 → 3 costs 15" in await self.olly.confirm("/xp spend exelixi +1")
        assert "Experience 15 → 6" in await self.pat.confirm("/xp spend firearms +1")

    async def the_chapter_closes(self):
        closing = await self.gail.run("/next chapter")
        assert "Ada builds Sky Barge" in closing.public
        assert "Still waiting" not in closing
        party = await self.gail.run("/party")
        assert "Willpower 4/4 · Mania 14/14\nObligation 6" in party
        assert "Willpower 3/4 · Mania 8/8" in party


async def test_a_whole_chapter(server, gm):
    await gm.run("/campaign create Glass Harbor")
    chapter = Chapter(server)
    for step, interactions in (
        (chapter.two_sheets_are_pasted, 6),
        (chapter.ada_is_made_with_the_guide, 12),
        (chapter.a_roll_is_called, 4),
        (chapter.the_ambush_is_laid, 9),
        (chapter.the_first_turn, 7),
        (chapter.the_second_turn, 10),
        (chapter.the_battle_ends, 2),
        (chapter.the_wrong_character_is_hurt, 1),
        (chapter.dirty_work_fails, 4),
        (chapter.an_example_is_made, 3),
        (chapter.a_crate_is_analysed, 2),
        (chapter.the_mistake_is_undone, 2),
        (chapter.three_weeks_in_the_workshop, 13),
        (chapter.experience_is_awarded_and_spent, 5),
        (chapter.the_chapter_closes, 2),
    ):
        with chapter.server.taking(interactions):
            await step()
