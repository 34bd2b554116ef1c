SYSTEM = "genius"
SCRIPT = """
anyone  /character import vesna.yaml
gm      /next chapter title:Low Tide
gm      /next scene title:The Docks
gm      /next day count:14 title:The Docks
anyone  /history show
"""
CONTROLS = {}
NAMES = "Low Tide|The Docks"
