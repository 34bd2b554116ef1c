"""`igor purge` goes by Discord's word, since Igor may have missed a server's return."""


async def test_it_deletes_only_servers_that_are_gone_now(stand_in, igor, tmp_path):
    gone, back, unavailable = (stand_in.world.add_guild() for _ in range(3))
    gone.has_igor = unavailable.is_available = False
    data = tmp_path / "data"
    data.mkdir()
    for guild in gone, back, unavailable:
        (data / f"{guild.id}.db").touch()
        (data / f"{guild.id}.left").touch()

    purge = await igor("purge", "--yes")
    assert await purge.exit_code() == 0
    assert {int(file.stem) for file in data.glob("*.db")} == {back.id, unavailable.id}
    assert purge.log.count("removed Igor by") == 1
    assert f"Server {back.id} has added Igor again" in purge.log
    assert f"Server {unavailable.id} is unavailable" in purge.log
