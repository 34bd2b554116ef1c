from tests.bot.walk.script import GM, OWNER

SYSTEM = "genius"
SCRIPT = """
anyone  /character import vesna.yaml
anyone  /character import tobias.yaml
owner   /wonder design Shrinker character:Vesna
owner   /wonder add Mender axiom:exelixi rank:1 character:Vesna
owner   /wonder effect Mender character:Vesna
owner   /wonder effect Mender does:heal 1, armor rank about:Remark character:Vesna
owner   /wonder list wonder:Mender character:Vesna
owner   /character show character:Vesna
owner   /wonder add Trumpet axiom:epikrato rank:1 character:Vesna
owner   /wonder effect Trumpet does:size -1, prone pool:wits against:resolve character:Vesna
owner   /wonder use Trumpet character:Vesna
gm      /battle start
gm      /battle add Ogre initiative:-5 count:3 attack:1
owner   /battle join character:Vesna
gm      /battle next
owner 8 /wonder use Trumpet target:Ogre x2, Vesna character:Vesna
gm      /battle end
gm      Confirm
owner   /wonder use Mender target:Vesna, Tobias character:Vesna
owner   /character give Nia character:Tobias
owner   Confirm
owner   /wonder use Mender target:Tobias character:Vesna
owner   /wonder use Trumpet target:Tobias character:Vesna
gm    8 Accept
gm      /next scene
"""
# Nia, who is no stranger, could accept and refuse too.
CONTROLS = {
    OWNER: "wonder.ask_effect wonder.effect wonder.prepare wonder.use_on wonder.ask_more "
    "draft.effect wonder.decline",
    GM: "wonder.accept wonder.refuse",
}
NAMES = "Shrinker|Mender|Trumpet"
