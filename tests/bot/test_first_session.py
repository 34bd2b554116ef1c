"""A first session of Genius, from an empty server to reading it all back."""

from tests.dice import hits


async def test_a_first_session(server, gm, player, dice):
    assert "A new campaign" in (await gm.run("/campaign create Glass Harbor")).public
    assert "Night Shift" in (await player.run("/character import vesna.yaml")).private

    job = await player.run(
        "/dirtywork activity:theft target:elite opposition:12 goal:Lift the centrifuge"
    )
    await gm.click(job, "Approve")
    await player.choose(job, "Mania", 3)
    assert "= 2 dice" in job
    dice.load(3, 7)
    await player.click(job, "Roll")
    assert "theft – FAILURE" in job
    assert "Prowess 4, elite target −2, outnumbered by half −1, theft −2, Mania +3" in job
    assert "2 dice (51% to succeed)" in job
    assert "Mania 12 → 9\nUses (of 3) 0 → 1\nFailure penalty 0 → −1" in job

    question = await player.click(job, "Summary execution")
    execution = await player.click(question, "Confirm")
    assert "Number 3 → 2\nHeads 8 → 5\nFailure penalty −1 → 0" in execution.public
    dice.load(1, 9, 4)
    assert "Degeneration: HOLDS" in await player.click(execution, "Roll degeneration")

    job = await player.run("/dirtywork activity:theft target:elite")
    await gm.click(job, "Approve")
    dice.load(*hits(2, of=5), 8, 3)
    await player.click(job, "Roll")
    assert "SUCCESS (1)" in job
    assert "Intimidation +2 = 2 dice" in job

    await gm.run("/battle start")
    await player.run("/battle bring")
    await gm.run("/battle minions side:enemies name:Robots count:20 prowess:1")
    dice.load(*hits(1, of=2), *hits(0, of=4), *hits(1, of=4), *hits(0, of=1))
    tick = await gm.run("/battle tick")
    assert "STALEMATE" in tick

    await server.restart()
    dice.load(*hits(2, of=2), *hits(3, of=4), *hits(0, of=4), *hits(0, of=1), 6)
    tick = await gm.click(tick, "Tick")
    assert "BREAKTHROUGH for the allies, 5 to 0" in tick
    assert "5 × The Night Shift" in tick

    assert "chapter 2, day 1, scene 1" in await gm.run("/next chapter")

    assert "5 heads · 2 of 2 uses left" in await player.run("/beholden show")

    history = await player.run("/history show")
    newest = history.text
    await player.click(history, "Older ▶")
    told = [line for line in f"{newest}\n{history.text}".splitlines() if line.startswith("#")]
    story = [
        "New chapter",
        "breakthrough for the allies",
        "stalemate",
        "with The Night Shift: success",
        "keeps Obligation 7",
        "transgressed at Obligation 4",
        "summary execution",
        "with The Night Shift: failure",
        "Dr. Vesna Halloran was created",
        "Glass Harbor began",
    ]
    places = [next(i for i, line in enumerate(told) if event in line) for event in story]
    assert places == sorted(places)
    failure = told[places[7]].split()[0].removeprefix("#")
    assert "Dice 3 7" in await player.choose(history, "Open an entry", failure)
