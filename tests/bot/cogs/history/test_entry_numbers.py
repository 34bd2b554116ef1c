import pytest


@pytest.mark.parametrize("typed", ["3", "#3", "# 3", "＃３"])
async def test_an_entry_is_named_as_its_card_shows_it(table, player, typed):
    before = table.query("SELECT body FROM documents")
    assert "#3" in await player.run("/mania spend 1 reason:lights")
    assert "lights" in await player.run("/history show", entry=typed)
    await player.click(await player.run("/undo", entry=typed), "Confirm")
    assert table.query("SELECT body FROM documents") == before


@pytest.mark.parametrize("command", ["/undo", "/history show"])
@pytest.mark.parametrize(("typed", "cause"), [("last", "#93"), ("-1", "#93"), ("0", "#0")])
async def test_anything_else_is_refused(table, player, command, typed, cause):
    await table.refuses(player.run(command, entry=typed), cause)
