-- What each document refers to, so that a change finds all that must follow it. The store derives
-- these rows from the documents whenever it saves one.
CREATE TABLE links (
    campaign INTEGER NOT NULL,
    target_kind TEXT NOT NULL,
    target INTEGER NOT NULL,
    kind TEXT NOT NULL,
    id INTEGER NOT NULL,
    -- Whether the target is a character whose sheet cannot be read without this document.
    bears INTEGER NOT NULL,
    PRIMARY KEY (campaign, target_kind, target, kind, id),
    FOREIGN KEY (campaign, kind, id) REFERENCES documents ON DELETE CASCADE ON UPDATE CASCADE
) WITHOUT ROWID;
CREATE INDEX links_by_document ON links (campaign, kind, id);

-- Whether the actor was a GM at the time.
ALTER TABLE history ADD COLUMN by_gm INTEGER NOT NULL DEFAULT 0;
-- Version 1 did not record it, so the action that can still be undone is left to a GM.
UPDATE history SET by_gm = 1 WHERE rowid IN (
    SELECT (
        SELECT rowid FROM history WHERE campaign = campaigns.id AND action AND NOT undone
        ORDER BY number DESC LIMIT 1
    ) FROM campaigns
);

-- Who is in a campaign, without parsing their sheets. A damaged sheet must not stop an upgrade.
CREATE INDEX roster ON documents (
    campaign,
    id,
    CASE WHEN json_valid(body) THEN json_extract(body, '$.name') END,
    CASE WHEN json_valid(body) THEN json_extract(body, '$.owner') END,
    CASE WHEN json_valid(body) THEN json_extract(body, '$.shared_with') END
) WHERE kind = 'character';

-- The documents that the action had read, as JSON such as ["character:3"]: what it builds on.
ALTER TABLE history RENAME COLUMN sheets_read TO reads;
-- The other characters in the entry, as text such as ",3,5,".
ALTER TABLE history ADD COLUMN others TEXT NOT NULL DEFAULT '';
