-- The roster also says whom the GM has introduced, and who is not of the party.
DROP INDEX roster;
CREATE INDEX roster ON documents (
    campaign,
    id,
    CASE WHEN json_valid(body) THEN json_extract(body, '$.name') END,
    CASE WHEN json_valid(body) THEN json_extract(body, '$.owner') END,
    CASE WHEN json_valid(body) THEN json_extract(body, '$.shared_with') END,
    CASE WHEN json_valid(body) THEN json_extract(body, '$.known_as') END,
    CASE WHEN json_valid(body) THEN json_extract(body, '$.sheet.retired') END,
    CASE WHEN json_valid(body) THEN json_extract(body, '$.is_companion') END
) WHERE kind = 'character';

-- The posted messages that Igor keeps current: the cards of a pending document, by its kind and
-- id, and each channel's board. They are no part of the game, so undo leaves them alone.
CREATE TABLE live_cards (
    campaign INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    kind TEXT NOT NULL,
    id INTEGER NOT NULL,
    channel INTEGER NOT NULL,
    message INTEGER NOT NULL,
    PRIMARY KEY (campaign, kind, id, channel, message)
) WITHOUT ROWID;
INSERT INTO live_cards SELECT campaign, 'board', channel, channel, message FROM boards;
DROP TABLE boards;

-- The entries that move the clock, which hold the titles of scenes and chapters.
CREATE INDEX history_of_clock ON history (campaign, chapter, number) WHERE tag = 'campaign.clock';

-- How much the entry matters to the story, from `rules.story`. Below 0 it is only bookkeeping.
ALTER TABLE history ADD COLUMN weight INTEGER NOT NULL DEFAULT 0;
-- A query repeats the index's test, and the + stops SQLite from searching by that test's range.
CREATE INDEX history_by_weight ON history (campaign, weight, number) WHERE +weight > 0;

-- The words of each entry's summary and comment, without case or accents. `bot.store.search` fills
-- it, and makes each rowid from the entry's campaign and number.
CREATE VIRTUAL TABLE history_words USING fts5 (
    words, tokenize = 'ascii', detail = 'none', columnsize = 0
);

-- For each thing that waits: since when, and who has been chased about it. Like the live cards, it
-- is no part of the game. `bot.store.waits` describes the columns.
CREATE TABLE waits (
    campaign INTEGER NOT NULL,
    kind TEXT NOT NULL,
    id INTEGER NOT NULL,
    part INTEGER NOT NULL,
    step TEXT NOT NULL,
    awaited TEXT NOT NULL,
    channel INTEGER NOT NULL,
    open_label TEXT NOT NULL,
    since INTEGER NOT NULL,
    nudged_at INTEGER NOT NULL,
    reminders_left INTEGER NOT NULL,
    counted_from INTEGER NOT NULL,
    PRIMARY KEY (campaign, kind, id, part),
    FOREIGN KEY (campaign, kind, id) REFERENCES documents ON DELETE CASCADE ON UPDATE CASCADE
) WITHOUT ROWID;
