from tests.bot.walk.script import ANYONE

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
"""
CONTROLS = {ANYONE: "recap.download recap.post"}
NAMES = "Low Tide|The Docks"
