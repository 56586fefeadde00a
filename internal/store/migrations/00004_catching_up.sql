-- +goose Up
-- Every claim of a room draws a new epoch, and every write of the room checks it.
ALTER TABLE rooms ADD COLUMN epoch INTEGER NOT NULL DEFAULT 0;

-- What a guest called herself before the owner renamed or merged her.
CREATE TABLE former_names (
    device TEXT NOT NULL,
    folded TEXT NOT NULL,
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    PRIMARY KEY (device, folded)
) STRICT, WITHOUT ROWID;
CREATE INDEX former_names_by_player ON former_names (player);

-- A list is one JSON value. A row for each word held the write lock for seconds in a large import.
ALTER TABLE word_lists ADD COLUMN items TEXT NOT NULL DEFAULT '[]';
UPDATE word_lists SET items = (
    SELECT json_group_array(json_object(
        'id', id, 'lang', lang, 'word', word, 'also', also, 'hint', hint, 'rank', rank,
        'unfit', json(iif(unfit, 'true', 'false')),
        'own', json(iif(own, 'true', 'false')),
        'hidden', json(iif(hidden, 'true', 'false'))
    ) ORDER BY id)
    FROM word_items WHERE list = word_lists.id
);
DROP TABLE word_items;
