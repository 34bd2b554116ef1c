from tests.bot.walk.script import GM, OWNER

SYSTEM = "genius"
SCRIPT = """
anyone  /character import vesna.yaml
owner   /condition add Sprained ankle dice:-2 to:physical, defense lasts:scene character:Vesna
owner   /condition add Bleeding does:damage 1 bashing a turn, size -1 character:Vesna
anyone  /party
gm      /battle start
gm      /battle add Ogre initiative:20 count:2 attack:5
gm      /battle add Hounds initiative:15
gm      /battle add Robots initiative:0
gm      /battle add Wasps initiative:1
owner   /battle join character:Vesna
gm    8 /battle surprise enemies
gm      /condition add Enraged dice:2 lasts:day target:Ogre
gm      /condition add stunned target:all Ogre
owner   /condition add Dazed lasts:1 turn target:Vesna
owner   /condition add prone character:Vesna
gm      /battle next
gm      /battle next
owner   /battle do brace character:Vesna
owner   /battle do stand character:Vesna
owner   /condition remove braced character:Vesna
owner   /battle next
gm      /next day
"""
CONTROLS = {OWNER: "battle.do condition.turn condition.end", GM: "battle.do_as"}
NAMES = "Sprained ankle|Enraged|Dazed|Bleeding"
