"""A roll says that nobody paid for its Mania or Willpower. That was read from its pool's labels."""

from migrations.step import Campaign, Json, Rewrite, Step

_TAGS = "genius.roll", "genius.roll.revealed", "genius.extended", "genius.teamwork.help"


def _upgrade(campaign: Campaign) -> None:
    for _, secret in campaign.each("secret roll"):
        _mark_unpaid(secret["rolled"])


def _mark_unpaid(result: Json) -> None:
    for side in filter(None, map(result.get, ("roller", "opponent", "latest", "helper"))):
        parts = side["thrown"]["pool"]["parts"] if "pool" in side["thrown"] else []
        if not side["name"] and any(part["label"] in {"Mania", "Willpower"} for part in parts):
            side["unpaid"] = True


STEP = Step(_upgrade, [Rewrite(_TAGS, _mark_unpaid, only_with='"name":""')], game="genius")
