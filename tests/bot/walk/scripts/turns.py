from tests.bot.walk.script import ANYONE, GM, OWNER

SYSTEM = "genius"
SCRIPT = """
anyone  /character import vesna.yaml
gm      /battle start
gm      /battle minions enemies name:Robots count:3 prowess:1
owner   10 /battle join character:Vesna
gm      /battle add Ogre initiative:0
gm      /battle next
owner   /battle attack Ogre character:Vesna
gm      /damage 7 kind:lethal target:Ogre
anyone  /battle show
"""
CONTROLS = {
    OWNER: "battle.end_turn battle.last_swing",
    ANYONE: "battle.bring",
    GM: "battle.ask_end",
}
NAMES = ""
