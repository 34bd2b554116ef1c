from tests.bot.walk.script import GM

SYSTEM = "genius"
SCRIPT = """
anyone  /character import vesna.yaml
gm      /battle start
owner   /battle join character:Vesna
gm      /battle join alias:Stranger
gm      /battle join count:20 hidden:yes
gm      /battle add Sniper initiative:40 attack:4 weapon:rifle armor:riot gear hidden:yes
gm      /battle next
gm      /damage 1 kind:lethal target:Stranger
gm      /heal 1 target:Stranger
gm      /damage 1 kind:lethal target:Sniper
gm      /heal 1 target:Sniper
gm      /battle act character:Sniper
gm      /battle set Sniper name:Sniper health:9 side:enemies
gm      /battle set Sniper alias:Shadow
gm      /battle set Shadow hidden:no
gm      /battle add Sniper count:3
gm      /damage 1 kind:lethal target:Sniper x2, Stranger
gm      /condition add prone target:all Sniper
gm      /battle remove Stranger
anyone  /history show
gm      /battle end
gm      Confirm
"""
CONTROLS = {GM: "battle.ambush"}
NAMES = "Stranger|Sniper|Shadow"
