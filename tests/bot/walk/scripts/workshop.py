from tests.bot.walk.script import GM, OWNER

SYSTEM = "genius"
SCRIPT = """
anyone  /character import vesna.yaml
anyone  /character import tobias.yaml
owner   /wonder design Toaster character:Tobias
owner   /wonder add Raygun axiom:skafoi rank:1 variables:limited uses, Teapot +1 character:Vesna
owner   /wonder use Raygun character:Vesna
owner   /wonder list wonder:Raygun character:Vesna
owner   /wonder lend Raygun to:Tobias character:Vesna
owner   /wonder list wonder:Raygun character:Tobias
owner   /wonder add Battery axiom:skafoi rank:1 variables:charge-up 1 h character:Vesna
owner   /wonder add Crate axiom:prostasia rank:1 armor:3 variables:mania cost 1 character:Vesna
owner   /wonder use Crate character:Vesna
owner   /character show character:Vesna
owner   /wonder list wonder:Battery character:Vesna
owner   Charge
as_gm   /wonder list wonder:Battery character:Vesna
owner   /wonder add Anvil axiom:skafoi rank:5 count:9 character:Vesna
owner   /wonder build Battery axiom:exelixi rank:1 variables:fragile project:yes character:Tobias
owner   /wonder list character:Tobias
gm      /next day
owner   /wonder list character:Tobias
owner 8 Roll
owner 8 /beholden recruit Newcomer resolve:3 willpower:2 character:Vesna
"""
CONTROLS = {
    GM: "fault.waive recruit.decide wonder.end_wait",
    OWNER: """
        draft.ask draft.ask_discard draft.details draft.discard draft.finish draft.pick
        project.abandon project.ask project.roll wonder.ask_use wonder.carry
        wonder.end_loan wonder.lend wonder.open wonder.reload wonder.use
        wonder.charge wonder.switch_off
    """,
}
NAMES = "Teapot"
