"""What lasts for a scene now counts for as long as it exists, so that of finished scenes goes."""

from migrations.step import Campaign, Step


def _upgrade(campaign: Campaign) -> None:
    clock = campaign.settings["clock"]
    running = {(clock["chapter"], one) for one in (clock["scene"], *clock["own_scenes"].values())}
    for kind in "mania drawn", "rampage", "study", "unmada field":
        for id_, body in campaign.each(kind):
            if (body["chapter"], body["scene"]) not in running:
                campaign.delete(kind, id_)


STEP = Step(_upgrade, game="genius")
