from tests.bot.walk.script import GM

SYSTEM = "genius"
SCRIPT = """
anyone  /character import vesna.yaml
gm      /battle add Sniper initiative:4 attack:4 weapon:rifle hidden:yes encounter:Docks
gm      /battle join count:2 alias:Stranger encounter:Docks
gm      /battle minions enemies name:Robots count:20 prowess:2 encounter:Docks
gm      /battle show encounter:Docks
gm      /battle forecast encounter:Docks
gm      /battle start encounter:Docks
owner   /battle join character:Vesna
anyone  /battle show
any_gm  Details
"""
SCRIPT += "gm /battle add Sniper encounter:Docks\n" * 10
CONTROLS = {
    GM: """
        encounter.ask_change encounter.ask_delete encounter.ask_rename encounter.ask_save
        encounter.change encounter.delete encounter.page encounter.rename encounter.save
        encounter.size_up encounter.start
    """
}
NAMES = "Stranger|Sniper|Docks"
