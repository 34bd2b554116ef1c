"""An attack has a list of strikes, and a remembered one leaves its damage to the pool."""

from migrations.step import Campaign, Json, Rewrite, Step


def _upgrade(campaign: Campaign) -> None:
    for _, battle in campaign.each("battle"):
        for row in (*battle["departed"], *battle["rows"]):
            # Lethal was what an attack did when nobody chose.
            if row["last_attack"]["kind"] == "lethal":
                row["last_attack"]["kind"] = None


def _gather(result: Json) -> None:
    keys = ("target", "target_hidden", "throw", "injury")
    result["strikes"] = [{key: result.pop(key) for key in keys if key in result}]


STEP = Step(_upgrade, results=[Rewrite(["genius.battle.attack"], _gather)], game="genius")
