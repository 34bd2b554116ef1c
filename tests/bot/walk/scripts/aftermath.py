from tests.bot.walk.script import ANYONE, GM, OWNER

SYSTEM = "micronauts"
SCRIPT = """
anyone  /persona import kessa.yaml
anyone  /persona create Brakk traits:strength 2D10, endurance D6, technical D12, calling D6
gm      /persona create Warden traits:strength 8D12 player:Nia
owner   /roll agility # Remark versus:3d6 secret:gm character:Kessa
as_gm   /micro forecast 5d6 character:Kessa
gm      Start the battle
owner   /micro join character:Brakk
gm      /micro round
as_gm   /micro forecast villain:Warden character:Kessa
gm      /micro end
gm      Confirm
"""
CONTROLS = {
    GM: "micro.heal micro.start_battle micro.start_duel",
    OWNER: "micro.treat",
    ANYONE: "micro.forecast micro.interfere micro.patients",
}
NAMES = ""
