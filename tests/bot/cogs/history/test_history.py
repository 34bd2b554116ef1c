import discord


def numbers(page):
    return [int(line.split()[0][1:]) for line in page.text.splitlines() if line.startswith("#")]


def listed(page):
    return sorted(set(numbers(page)), reverse=True)


async def test_pages_go_both_ways_and_keep_their_filter(table, gm, player, dice):
    for _ in range(12):
        dice.load(8)
        await player.run("/roll 1")
        await gm.run("/next scene")
    page = await player.run("/history show kind:roll")
    assert numbers(page)[:10] == list(range(25, 6, -2))
    assert listed(await player.click(page, "Older ▶")) == [5, 3]
    assert listed(await player.click(page, "◀ Newer")) == list(range(25, 6, -2))


async def test_filters(table, gm, player, other):
    await other.run("/character create Ada traits:wits 2")
    await gm.run("/next chapter")
    await player.run("/mania spend 1")
    assert listed(await other.run("/history show character:Vesna")) == [5, 2]
    assert listed(await other.run("/history show chapter:2")) == [5, 4]
    assert listed(await other.run("/history show character:Vesna kind:sheet chapter:1")) == [2]
    assert "Nothing matches" in await other.run("/history show kind:battle")


async def test_an_entry_opens_as_its_card(table, gm, player, dice):
    dice.load(8, 3)
    await player.run("/roll 2 # the lock")
    await gm.run("/next chapter")
    card = (await player.run("/history show entry:3")).private
    for part in ("SUCCESS (1)", "the lock", "Dice 8 3", "chapter 1, scene 1 · #3"):
        assert part in card


async def test_players_see_only_what_happened_where_they_can_see(table, gm, player, other, dice):
    overwrites = {
        table.guild.default_role: discord.PermissionOverwrite(view_channel=False),
        gm.actor: discord.PermissionOverwrite(view_channel=True),
    }
    backstage = table.guild.create_text_channel("backstage", overwrites=overwrites)
    await gm.run("/campaign use Glass", at=backstage)
    whisper = table.thread(table.channel, gm, player)
    places = [backstage, table.thread(backstage), whisper, table.thread(table.channel)]
    for place in places:
        dice.load(8)
        await gm.run("/roll 1", at=place)
    assert listed(await gm.run("/history show kind:roll")) == [7, 6, 5, 4]
    assert listed(await player.run("/history show kind:roll")) == [7]
    assert listed(await player.run("/history show kind:roll", at=whisper)) == [7, 6]
    await table.refuses(other.run("/history show entry:6"), "that you can see")
    assert str(backstage.id) not in await player.run("/campaign show")
