-- The roster also says whom the GM has introduced, and who has retired.
DROP INDEX roster;
CREATE INDEX roster ON documents (
    campaign,
    id,
    CASE WHEN json_valid(body) THEN json_extract(body, '$.name') END,
    CASE WHEN json_valid(body) THEN json_extract(body, '$.owner') END,
    CASE WHEN json_valid(body) THEN json_extract(body, '$.shared_with') END,
    CASE WHEN json_valid(body) THEN json_extract(body, '$.known_as') END,
    CASE WHEN json_valid(body) THEN json_extract(body, '$.sheet.retired') END
) WHERE kind = 'character';
