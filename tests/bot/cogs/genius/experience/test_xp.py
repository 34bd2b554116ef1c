import re

from tests.examples import VESNA_FILE


def amounts(log):
    return [int(one.replace("−", "-")) for one in re.findall(r"^[+−]\d+", log.text, re.MULTILINE)]


async def test_an_award_is_spent_after_its_price_is_shown(table, gm, player):
    awarded = await gm.run("/xp award 20 reason:The heist character:Vesna")
    assert "Experience 0 → 20" in awarded.public
    asked = await player.run("/xp spend academics 3, computer +1")
    assert "Spend 18 experience?" in asked.private
    assert "Academics 2" in await player.run("/character show")
    assert "Academics 2 → 3 costs 9" in (await player.click(asked, "Confirm")).public
    assert "Academics 3" in await player.run("/character show")
    await table.refuses(player.run("/xp spend academics 4"), "has 2")
    log = await player.run("/xp log")
    assert amounts(log) == [-18, 20]
    assert "The heist" in log.private


async def test_a_price_that_has_changed_is_not_paid(table, gm, player):
    await gm.run("/xp award 20 character:Vesna")
    asked = await player.run("/xp spend academics 3")
    await gm.run("/campaign rules xp_costs value:5 4 2 3 5 7 8 2 3")
    await table.refuses(player.click(asked, "Confirm"), "out of date")


async def test_the_log_accounts_for_edits_imports_and_undo(table, gm, player, other):
    await other.run("/character import", file=("a.yaml", b"name: Ada\nexperience: 4"))
    assert amounts(await other.run("/xp log")) == [4]
    assert "Experience 0 → 9" in (await player.run("/character set experience 9")).public
    asked = await player.run("/character import", file=("v.yaml", VESNA_FILE + b"experience: 7"))
    await player.click(asked, "Confirm")
    await player.confirm("/xp spend science.lasers")
    assert amounts(await player.run("/xp log")) == [-3, -2, 9]
    await player.confirm("/undo")
    log = await player.run("/xp log")
    assert amounts(log) == [-2, 9]
    assert "7 unspent, 0 spent" in log


async def test_an_award_out_of_sight_is_counted_without_its_reason(table, gm, player):
    await gm.run("/xp award 3 reason:Betrayal character:Vesna", at=table.thread(table.channel, gm))
    log = await player.run("/xp log")
    assert (amounts(log), "Betrayal" in log) == ([3], False)


async def test_a_long_log_is_paged(table, gm, player):
    for amount in range(1, 13):
        await gm.run(f"/xp award {amount} character:Vesna")
    log = await player.run("/xp log")
    assert amounts(log) == list(range(12, 2, -1))
    assert amounts(await player.click(log, "Older")) == [2, 1]


async def test_the_whole_party_is_awarded_at_once(lab, gm, player, other):
    await gm.run("/xp award 4 character:all")
    assert [amounts(await one.run("/xp log")) for one in (player, other)] == [[4], [4]]
