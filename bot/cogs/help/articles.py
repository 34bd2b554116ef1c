"""Pages on what no one feature owns."""

from bot.core.help import Article

ARTICLES = (
    Article(
        name="Secrets",
        lines=[
            "Keep a roll or a character from the other players.",
            "• With `secret:gm`, only you and the GM see a roll.",
            "• With `secret:blind`, only the GM sees it.",
            "• The GM can press **Reveal** to show it later.",
            "• A character that the GM makes is hidden, unless the GM names a `player` for it.",
        ],
        commands=["roll", "call"],
        examples=["/roll pool:2d6 secret:gm", "/roll pool:2d6 secret:blind"],
        words=(
            "secret roll, hidden roll, private roll, blind roll, gm roll, whisper, hide, reveal, "
            "what players see, roll without the others seeing, behind the screen, nobody sees, "
            "only the gm sees, only the gm knows, secretly, privately, spoiler, unseen, other "
            "players read my sheet, roll without telling, who can see, hide stats, hide a "
            "villain's stats"
        ),
        fine_print=[
            (
                "Where a public card leaves something out, whoever acted and may know it gets the "
                "whole card in private."
            ),
            (
                "Discord shows anyone the options behind a public answer. So Igor answers "
                "separately when they name a hidden foe, a true name or a concealed wonder."
            ),
            (
                "You can share a character with one person at a time, until you give it away. "
                "They see its notes and private history, are pinged when you are, and can do "
                "anything but give, delete or share it."
            ),
            (
                "They see your `secret:gm` rolls for it, but you do not see theirs. You both see "
                "its answer to a secret `/call`, and neither sees a blind roll or the GM's."
            ),
            "In a `/call`, the GM's own characters are always rolled blind.",
        ],
    ),
    Article(
        name="Dice on cards",
        lines=[
            "A solid die is a success, a hollow one is not, and one with a plus was added.",
            "With the house rule `emoji` off, cards use only words and numbers.",
        ],
        commands=["campaign rules"],
        examples=["/campaign rules setting:emoji value:off"],
        words=(
            "emoji, dice pictures, icons, symbols, screen reader, accessibility, plain text, "
            "colour blind, color blind"
        ),
    ),
    Article(
        name="Direct messages",
        lines=[
            (
                "When a secret waits for you, or the GM settles one of yours, Igor sends a "
                "message that holds only the campaign's name and a link to its channel."
            )
        ],
        commands=["privacy"],
        examples=["/privacy"],
        words="why did i get a message",
        fine_print=[
            "Secret and blind rolls send none.",
            (
                "**Stop these** ends them for that campaign. `/privacy` turns them off or on, and "
                "`/undo` does not change that."
            ),
            (
                "Igor cannot reach a closed inbox, or someone who is a GM only by a role. If it "
                "reaches nobody, it asks whoever acted to pass the word on."
            ),
        ],
    ),
    Article(
        name="What waits in /party",
        lines=[
            (
                "Every unfinished task is listed in `/party`, yours first, with how long it has "
                "waited."
            )
        ],
        commands=["party"],
        examples=["/party"],
        words="abandoned task, drop a task",
        fine_print=[
            (
                "Of other characters, players see Health or status, the names of conditions, and "
                "tasks that began publicly in a channel that they can see. 🔒 marks a secret."
            ),
            (
                "A task opens publicly only if everyone in this channel could see where it began. "
                "Any copy of its card can be answered."
            ),
            (
                "Anyone can **Nudge**, once an hour for each task. If it is not for the whole "
                "channel to know, that is a direct message."
            ),
            (
                "Only the GM can **Drop** a task, and `/undo` brings it back. A fight is ended "
                "with its own command."
            ),
            (
                "A reminder's time starts again when its task moves on. Offers, such as a day's "
                "rest, bring none. One that fell due while Igor was down comes once."
            ),
        ],
    ),
    Article(
        name="What the history shows",
        lines=[
            (
                "Players see an entry, a note or a scene's title only if they can see the channel "
                "where it was made."
            )
        ],
        commands=["history show", "recap", "note list"],
        examples=["/history show bookkeeping:true"],
        words="private channel, private thread",
        fine_print=[
            (
                "What was made in a private thread shows only inside it. You always see your own "
                "entries, except blind rolls."
            ),
            (
                "A search needs all its words, whatever their case or accents. If no entry has "
                "them whole, it finds words that start so."
            ),
            "Whose turn it was is listed only with `bookkeeping`, `kind` or `search`.",
            (
                "After a note is edited, the history has only the new words, but earlier cards "
                "stay. Of a sheet's notes it has only their length."
            ),
            (
                "A recap retells deaths, arrivals, fights and notes. In Genius it adds jobs, "
                "degeneration, surgery, wonders, races and remarkable rolls. Over two cards, "
                "rolls are left out first and deaths last."
            ),
        ],
    ),
    Article(
        name="What an undo takes back",
        lines=["An undo takes back one action, and the later ones that depend on it."],
        commands=["undo"],
        examples=["/history show"],
        words="later actions, depends on it",
        fine_print=[
            (
                "A later action stays if it only read a sheet, or changed something else on it. "
                "If it changed the same points or wounds, only the mistaken amount is taken back."
            ),
            (
                "It goes too if it would then break a limit, filled the same Health track, put "
                "the same persona out, or changed the same trait, setting or detail."
            ),
            (
                "It goes too if it used, rolled, ended or deleted what the action made, or "
                "belongs to the undone turn, scene, day or chapter."
            ),
            (
                "The history keeps undone entries, struck out. Buttons from after the action stop "
                "working."
            ),
            (
                "Undo does not change macros, `/character use`, or a campaign's channels. A "
                "former GM cannot undo what they did as GM."
            ),
            (
                "It cannot go back past a campaign import, an erasure or its limit. After an "
                "upgrade, only the last action from before it can be undone."
            ),
        ],
    ),
    Article(
        name="What Igor does not do",
        lines=[
            "Igor does not do these, so here is what to use.",
            "• **Maps, tokens and movement:** a virtual tabletop, or a picture in the channel.",
            "• **Money, shops and vehicles:** keep them in `/note add`, and `/roll` to drive.",
            "• **Random tables, names and plots:** `/roll` on a table of your own.",
            "• **The setting, and rules that have no page here:** your book, and the GM's word.",
            "• **Other games:** Igor has none of their rules, but `/roll` adds up any plain dice.",
            "• **Scheduling, polls and moderation:** Discord's own events, polls and settings.",
            "• **Voice, music and pictures:** another bot.",
            "• **Other languages or a prefix:** Igor has only slash commands, in English.",
        ],
        commands=["note add", "roll"],
        examples=["/note add text:The party owes 200 dollars", "/roll pool:d100"],
        words=(
            "map, draw a map, grid, hex, tokens on a map, miniatures, vtt, roll20, foundry, "
            "money, cash, gold, shop, shopping, vehicles, random table, loot table, tarot cards, "
            "name generator, generate a plot, ai, weather, dnd, d&d, 5e, pathfinder, other "
            "systems, schedule, schedule next week's game, availability, poll, vote, ban, mute, "
            "moderation, voice chat, music, song, sound effects, art, translate, language, "
            "prefix, draw a card, deck, make an image, movement, how far can i move, joke, find "
            "a time to play, dice colours, skins, calendar for sessions, npc generator, mounts, "
            "lore of the setting, peerage, lemuria, bardo, aspirations"
        ),
    ),
)
