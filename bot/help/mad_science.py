"""Genius: wonders, analysis, surgery, capacitors and encumbrance."""

from bot.help.rule import Rule

RULES = (
    Rule(
        name="Wonders",
        text=(
            "A wonder has a rank, a primary Axiom, perhaps support Axioms, a Size and faults. It "
            "is ordinary, or it goes into a body: internalized, grafted, or a formulation, which "
            "is only an idea. Automata that can fight have Prowess equal to their rank."
        ),
        commands=["wonder add", "wonder set", "wonder list", "wonder remove", "battle bring"],
        rulings=[
            "A wonder that goes into a body does nothing until it is installed.",
            "Each of several identical wonders binds its own Mania. An orphan binds none.",
            "Binding takes away any Mania that no longer fits. Freeing it gives none back.",
            "Adding a wonder is announced without its faults, and a concealed one not at all.",
        ],
        defaults=[
            "A wonder binds Mania equal to its rank, which lowers its maker's maximum.",
            "A wonder is Size 1 unless it says otherwise.",
        ],
        settings=["bound_mania"],
    ),
    Rule(
        name="Building",
        text=(
            "One roll builds a wonder or a capacitor, at +1 in a favored Axiom. A dramatic "
            "failure makes an orphan of a wonder, and blows a capacitor up."
        ),
        commands=["wonder build", "capacitor build"],
        rulings=[
            "The builder needs the primary Axiom at the wonder's rank, and room to bind its Mania.",
            "The ablest group of beholden helps. Kitbashing and haste go into the modifier.",
            "A player may take a penalty as the modifier. Only the GM gives a bonus.",
        ],
        defaults=[
            (
                "The pool is Inspiration + Intelligence + the key Skill + Laboratory Equipment + "
                "Beholden Ability."
            ),
            "A wonder's key Skill is Science unless the command names another.",
        ],
        settings=["build_pool"],
    ),
    Rule(
        name="Other people's wonders",
        text=(
            "A maker's own beholden use a wonder freely. So does a genius who matches the maker's "
            "Inspiration and the wonder's Axioms. Any other genius loses a die a rank, and their "
            "beholden fare as they do. Mortals and other creatures lose a die a rank too, and a "
            "mortal sets off Havoc every turn. Universalist lifts the penalty."
        ),
        commands=["wonder lend", "wonder use"],
        rulings=[
            "To match is to have each Axiom at the level needed: the primary one at the rank.",
            "Universalist lists Axioms, or all, and counts where it covers the primary one.",
            "A character with Inspiration 0 is a mortal, unless said to be a creature.",
            "A lent wonder stays on the lender's sheet and binds their Mania. Nobody carries it.",
            "A loan ends if the wonder is orphaned, destroyed or remade to go into a body.",
        ],
        defaults=["A maker whose Inspiration is not given has as much as the wonder's rank."],
    ),
    Rule(
        name="Havoc",
        text=(
            "When a mortal handles a wonder, roll its maker's Inspiration less its rank: -1 if "
            "rough, +1 if incidental, -3 under scientific analysis, and plus Laboratory Equipment "
            "in its own laboratory. An exceptional success does no harm, and a success adds a "
            "fault. On a failure it is a violent orphan for the scene, unless Mania equal to its "
            "rank shuts it down. On a dramatic failure it rolls its rank: a success orphans it "
            "for good, and otherwise it is destroyed."
        ),
        commands=["wonder havoc", "wonder use"],
        rulings=[
            "Wounds do not count against it, and it cannot reach a wonder inside a body.",
            "The Mania to shut a wonder down can be paid over several turns, by several geniuses.",
            "Of several identical wonders, one is lost or runs amok. A fault goes to them all.",
        ],
    ),
    Rule(
        name="What a genius notices",
        text=(
            "Without a roll, a genius notices a wonder being built, Mania going into a wonder, "
            "capacitor or other object, and Deep Inspiration. They also sense an unmada field: "
            "low for Inspiration 1-3, medium for 4-6 and high beyond."
        ),
        commands=["subject field", "subject list", "mania channel"],
        rulings=[
            "These are posted openly, unless the GM does them in secret or for a hidden character.",
            "A concealed wonder is never named as one in the open.",
            "A field lasts for its scene.",
        ],
    ),
    Rule(
        name="Analysis",
        text=(
            "A minute's study rolls Inspiration + Wits. A success tells what the subject is: a "
            "wonder's rank, Axioms and whether it is an orphan, whether a Larva is transgressive, "
            "a capacitor's Mania, a band of Inspiration or Acedia, and the Mania in its last "
            "action. An exceptional success adds faults, a known creator, Axioms at work, a "
            "mane's idea, catalyst, foundation, highest Axiom or Void, unmada, and Mania held. A "
            "failure bars the subject for the scene, and a dramatic failure misleads.\n"
            "An Apokalypsi gizmo adds its rank. No touch is -2, one turn -2, a unique phenomenon "
            "-3, a common one +1, one's own foundation +2, and partial cover -1 to -3."
        ),
        commands=["analyze", "subject add", "subject set", "subject remove"],
        rulings=[
            "It is rolled blind: the player sees findings, never the pool, dice or outcome.",
            (
                "A dramatic failure gives false findings in the shape of a success. They stay the "
                "same for that subject and scene, whoever is fooled."
            ),
            (
                "A second look repeats the findings, with Mania brought up to date. Only a larger "
                "pool rolls anew, keeping the better result. A lie stays a lie."
            ),
            "A player's character is a known creator of what they hold. The GM says who else is.",
            "The Axioms at work on a character include those of their installed wonders.",
        ],
    ),
    Rule(
        name="Installing a wonder",
        text=(
            "The installer takes an hour and rolls Inspiration + Intelligence + Medicine + "
            "Laboratory Equipment, with Academics for a formulation. In a minute it is Wits and "
            "-2, in a turn Wits and -4. Operating on oneself is -5, or -2 with Automata; one's "
            "own beholden are +1; each wonder already in the body is -1.\n"
            "A failure leaves the wonder dead inside and gives the patient a fault. A dramatic "
            "failure kills them and orphans it. Installing is a level 7 transgression, or 5 if "
            "it is foolhardy."
        ),
        commands=["wonder install"],
        rulings=[
            "The -2 with Automata replaces the -5, and that patient is not conscious unless told.",
            "Beholden have no Inspiration, use their master's lab, and need their dots given.",
            "Every other wonder in the body counts, whether it works or not.",
            "Whoever orders it commits the transgression. A chance die is always foolhardy.",
            "Another player's character takes part once that player accepts. The patient confirms.",
            "Put into someone else, it moves to their sheet and still binds its maker's Mania.",
            "That Mania is freed when the wonder is orphaned, destroyed or taken off that sheet.",
        ],
    ),
    Rule(
        name="Removing a wonder",
        text=(
            "A badly installed wonder comes out with the same roll. On a failure it stays, on an "
            "exceptional success it starts to work, and a dramatic failure kills as before."
        ),
        commands=["wonder extract"],
        rulings=["It is no transgression, and the patient keeps the fault."],
    ),
    Rule(
        name="Recovery from surgery",
        text=(
            "The patient takes the wonder's rank in lethal damage, or 1 on an exceptional "
            "success, and twice that if conscious. Bashing fills the rest of the track."
        ),
        commands=["wonder install", "wonder extract"],
        rulings=[
            "It follows every operation but a dramatic failure. The bashing is not doubled.",
            "The full track calls for the usual Stamina roll, even after an anaesthetic.",
        ],
    ),
    Rule(
        name="Orphans",
        text=(
            "An orphan inside a body rolls its rank each turn. A failure does 1 bashing; a "
            "success rips it free for ten dice of lethal, plus its Size if it was grafted. An "
            "orphaned formulation instead takes its rank from Mental Attribute rolls.\n"
            "When a genius dies, wonders in the body dig out and formulations die. Each of their "
            "other wonders rolls its rank, to survive as an orphan or be destroyed."
        ),
        commands=["wonder orphan"],
        rulings=[
            "Dice of damage are a pool, with one damage a success.",
            "It digs by itself as each turn of a battle begins, and on command outside one.",
            "At a death, identical wonders roll once together.",
            "A wonder on another sheet feels the death of the character named as its maker.",
        ],
    ),
    Rule(
        name="Capacitors",
        text=(
            "A capacitor stores Mania: 3 at Size 0, 6 at 1, 10 at 2-3, 15 at 4-5, 20 at 6-11, 25 "
            "at 12-29, and any amount from 30. Science builds one, Academics a codex, Crafts a "
            "compressor, Medicine a catabolizer and Computer a compounder. It binds no Mania, has "
            "no faults, outlives its maker, and loses a point to Havoc with no roll. A dramatic "
            "failure in building rolls its capacity in lethal dice against all involved."
        ),
        commands=[
            "capacitor add",
            "capacitor build",
            "capacitor list",
            "capacitor give",
            "capacitor havoc",
            "capacitor remove",
        ],
        rulings=[
            "A compounder under Computer 4 takes the GM.",
            "Each victim is rolled separately: the builder at once, others as the GM names them.",
            "From Size 30 the GM gives the explosion's dice.",
        ],
    ),
    Rule(
        name="Moving Mania",
        text=(
            "A genius moves a turn's limit of Mania into or out of a capacitor each turn. Talking "
            "passes Mania between two people, up to their summed Inspiration a turn. Taking in "
            "more than one turn's limit in a scene calls for an unmada check, at a penalty of "
            "the excess."
        ),
        commands=["capacitor charge", "capacitor draw", "mania transfer", "mania channel"],
        rulings=[
            "Every draw that ends beyond the limit is checked, against all the excess so far.",
            "A move that would overfill either end is refused, so Mania is never made or lost.",
            "Mania that would bring another player a check waits for them to accept it.",
            "In a battle, Mania passed by talking counts toward the giver's turn.",
        ],
    ),
    Rule(
        name="Generators",
        text=(
            "With Automata 1, a capacitor powers ordinary things safely, for ten times as long as "
            "Mania usually does. The usual time runs from a day for a room's lights to 10 minutes "
            "for computers or heavy machinery."
        ),
        commands=["capacitor power"],
        rulings=[
            "Those times are for each point, and any other can be typed.",
            "The Mania counts toward neither the turn's limit nor the scene's.",
        ],
    ),
    Rule(
        name="Ranting, editing and Deep Inspiration",
        text=(
            "Once a day, ranting at a captive regains Inspiration + Presence in Mania and calls "
            "for an unmada check. Once a day, an unmada can edit, destroying something valued "
            "for Inspiration + Resolve: a level 6 transgression."
        ),
        commands=["mania gain"],
        defaults=["Deep Inspiration is announced, and the GM gives the amount."],
    ),
    Rule(
        name="Unmada checks",
        text=(
            "Ranting or drawing too much Mania calls for an unmada check. Causing one is a level "
            "8 transgression."
        ),
        commands=["capacitor draw", "mania gain"],
        rulings=["Wounds do not count against it."],
        defaults=[
            "The pool is Inspiration.",
            "Igor applies no consequence itself. The GM has a button that marks the genius unmada.",
        ],
        settings=["unmada_pool"],
    ),
    Rule(
        name="Encumbrance",
        text=(
            "An optional rule. Carrying more than one's Size costs 2 Speed. More than Size + "
            "Strength costs 4, and a dot of each Physical Attribute. More than Size + Strength + "
            "Stamina costs 6, and two dots. No Attribute falls below 1. What is worn to be used "
            "counts half, ordinary clothes nothing, and Strong Back adds 2 to Size."
        ),
        commands=["gear add", "gear wear", "gear list", "gear remove"],
        rulings=[
            "The prose wins over a garbled table row. A load at a limit is in the lighter class.",
            "Halves are kept. A wonder in the body, a formulation or an orphan weighs nothing.",
            (
                "The lost dots reach pools, Defense and initiative, but not Health or the roll to "
                "stay conscious. Speed takes the total given, down to 0."
            ),
            "A capacitor from another player is not carried until its new owner says so.",
            "Beyond twice Size + Strength + Stamina the sheet says cannot move, as advice.",
        ],
        settings=["encumbrance"],
    ),
    Rule(
        name="Life span",
        text="A genius lives as long as anyone, and 20 years more for each dot of Exelixi.",
        commands=["character show"],
    ),
)
