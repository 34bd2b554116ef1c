from tests.bot.walk.script import OWNER

SYSTEM = "genius"
SCRIPT = """
anyone  /character import vesna.yaml
gm      /character create Newcomer traits:wits 2 player:Nia
gm      /character introduce Moriarty name:Stranger
owner   /roll wits # Remark versus:resolve+composure character:Vesna opponent:Stranger
owner   /odds wits versus:resolve character:Vesna opponent:Stranger
owner   /roll wits # Remark versus:resolve+composure character:Vesna opponent:Newcomer
owner   /extended start wits # Remark target:9 versus:wits character:Vesna opponent:Stranger
owner   /extended start wits # Remark target:9 versus:wits character:Vesna opponent:Newcomer
gm      /character introduce Moriarty hide:yes
gm      /call wits # Remark versus:wits opponent:Moriarty
owner   Roll
"""
CONTROLS = {OWNER: "contest.call_off contest.roll"}
NAMES = "Stranger"
