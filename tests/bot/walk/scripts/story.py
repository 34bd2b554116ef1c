from tests.bot.walk.script import ANYONE, GM

SYSTEM = "genius"
SCRIPT = """
anyone  /character import vesna.yaml
gm      /next chapter title:Low Tide
gm      /next scene title:The Docks
gm      /next day count:14 title:The Docks
anyone  /note add Remark
anyone  /history show
anyone  /history show search:docks bookkeeping:yes
anyone  /recap
anyone  /recap since:the start
anyone  /recap chapter:1
gm      /campaign rules remind_after value:24
gm      /call wits # Remark
owner   /dirtywork theft target:guard goal:Remark character:Vesna
anyone  /recap
anyone  /party
any_gm  /party
"""
CONTROLS = {
    GM: "party.ask_drop party.drop",
    ANYONE: "party.choose party.nudge recap.download recap.post",
}
NAMES = "Low Tide|The Docks"
