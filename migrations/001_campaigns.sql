CREATE TABLE campaigns (
    id INTEGER PRIMARY KEY AUTOINCREMENT
);

-- A channel, thread or category, and the campaign that it belongs to.
CREATE TABLE bindings (
    channel INTEGER PRIMARY KEY,
    campaign INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE
);

-- One counter for revisions and one for each kind of document. They only rise.
CREATE TABLE counters (
    campaign INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    name TEXT NOT NULL,
    value INTEGER NOT NULL,
    PRIMARY KEY (campaign, name)
) WITHOUT ROWID;

CREATE TABLE documents (
    campaign INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    kind TEXT NOT NULL,
    id INTEGER NOT NULL,
    revision INTEGER NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (campaign, kind, id)
);

CREATE TABLE history (
    campaign INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    number INTEGER NOT NULL,
    -- The number of the first entry that the same command or click made; NULL if beyond undo.
    action INTEGER,
    undone INTEGER NOT NULL DEFAULT 0,
    -- The ids of the characters that the action used, as JSON: what it builds on.
    sheets_read TEXT NOT NULL DEFAULT '[]',
    interaction INTEGER,
    at INTEGER NOT NULL, -- Unix time
    actor INTEGER,
    channel INTEGER NOT NULL,
    -- The channel that a player must be able to see: a public thread's is its parent.
    gate INTEGER NOT NULL,
    -- Only GMs and the reader, if there is one, see a private entry.
    private INTEGER NOT NULL,
    reader INTEGER,
    character INTEGER,
    chapter INTEGER NOT NULL,
    scene INTEGER NOT NULL,
    threw_dice INTEGER NOT NULL,
    topic TEXT NOT NULL,
    summary TEXT NOT NULL,
    note TEXT NOT NULL,
    tag TEXT NOT NULL,
    result TEXT NOT NULL,
    UNIQUE (campaign, number)
);
CREATE INDEX history_by_interaction ON history (interaction);
CREATE INDEX history_by_character ON history (campaign, character, number);
CREATE INDEX history_by_topic ON history (campaign, topic, number);
CREATE INDEX history_by_chapter ON history (campaign, chapter, number);

-- Documents as they were before an action. A NULL body means that the action made the document.
CREATE TABLE undo (
    campaign INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    action INTEGER NOT NULL,
    kind TEXT NOT NULL,
    id INTEGER NOT NULL,
    body TEXT,
    PRIMARY KEY (campaign, action, kind, id)
);

-- The message that shows a channel's fight. It is no part of the game, so undo leaves it alone.
CREATE TABLE boards (
    campaign INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    channel INTEGER NOT NULL,
    message INTEGER NOT NULL,
    PRIMARY KEY (campaign, channel)
) WITHOUT ROWID;
