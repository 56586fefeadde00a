-- +goose Up
-- A class had one list, and a pupil one run of it. The list becomes a lesson, and the run a sheet.
DROP TRIGGER pupil_moved_on;
DROP TRIGGER pupil_room_deleted;
DROP TRIGGER pupil_deleted;
ALTER TABLE pupils RENAME TO former_pupils;

CREATE TABLE lessons (
    id      INTEGER PRIMARY KEY AUTOINCREMENT,
    class   TEXT NOT NULL REFERENCES classes ON DELETE CASCADE,
    created INTEGER NOT NULL,
    plan    TEXT NOT NULL, -- JSON
    rulings TEXT NOT NULL DEFAULT '{}' -- JSON: whether each doubtful answer is right, by its digest
) STRICT;
CREATE INDEX lessons_by_class ON lessons (class);
INSERT INTO lessons (class, created, plan) SELECT code, created, plan FROM classes ORDER BY rowid;

ALTER TABLE classes ADD COLUMN title TEXT NOT NULL DEFAULT '';
ALTER TABLE classes ADD COLUMN lesson INTEGER NOT NULL DEFAULT 0; -- the current one, if any
UPDATE classes SET
    title = coalesce(iif(json_valid(plan), plan ->> 'title', NULL), code),
    lesson = (SELECT id FROM lessons WHERE class = code);
ALTER TABLE classes DROP COLUMN plan;

CREATE TABLE pupils (
    id     INTEGER PRIMARY KEY,
    class  TEXT NOT NULL REFERENCES classes ON DELETE CASCADE,
    name   TEXT NOT NULL,
    number INTEGER NOT NULL DEFAULT 0,
    device TEXT NOT NULL DEFAULT '', -- where she sits, if anywhere
    lesson INTEGER NOT NULL DEFAULT 0 -- what she sat down to
) STRICT;
CREATE INDEX pupils_by_class ON pupils (class);
INSERT INTO pupils (id, class, name, device, lesson)
SELECT id, class, name, device, lesson FROM former_pupils JOIN classes ON code = class;

-- One pupil's marks at one lesson, from one source.
CREATE TABLE sheets (
    id      INTEGER PRIMARY KEY,
    tag     TEXT NOT NULL UNIQUE,
    lesson  INTEGER NOT NULL REFERENCES lessons ON DELETE CASCADE,
    pupil   INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
    source  TEXT NOT NULL,
    key     TEXT NOT NULL DEFAULT '',
    room    TEXT NOT NULL, -- the code of a room that may have expired, or nothing
    draw    TEXT NOT NULL, -- JSON
    partner TEXT NOT NULL DEFAULT '', -- the tag of a sheet that her room writes on too
    picked  INTEGER NOT NULL DEFAULT 0,
    UNIQUE (lesson, pupil, source, key)
) STRICT;
CREATE INDEX sheets_by_pupil ON sheets (pupil);
CREATE INDEX sheets_by_room ON sheets (room);
INSERT INTO sheets (id, tag, lesson, pupil, source, room, draw)
SELECT id, tag, lesson, id, 'own', room, '{"order":' || draw || '}' FROM former_pupils JOIN pupils USING (id);

CREATE TABLE stages (
    sheet  INTEGER NOT NULL REFERENCES sheets ON DELETE CASCADE,
    number INTEGER NOT NULL,
    picked INTEGER NOT NULL,
    ended  INTEGER NOT NULL,
    marks  TEXT NOT NULL, -- JSON
    PRIMARY KEY (sheet, number)
) STRICT, WITHOUT ROWID;
-- An item of -2 is a word that a damaged draw no longer names.
INSERT INTO stages
SELECT pupil, stage, 0, ended, json_array(json_object(
    'stage', stage, 'item', coalesce(iif(json_valid(draw) AND stage > 0, draw ->> (stage - 1), NULL), -2),
    'over', json(iif(ended, 'true', 'false')), 'found', json(iif(found, 'true', 'false')),
    'errors', errors, 'wrong', wrong
)) FROM attempts JOIN former_pupils ON id = pupil WHERE pupil IN (SELECT id FROM sheets);

-- The room in which a whole class plays a lesson.
CREATE TABLE gatherings (
    class   TEXT PRIMARY KEY REFERENCES classes ON DELETE CASCADE,
    room    TEXT NOT NULL UNIQUE, -- its code; it may have expired
    lesson  INTEGER NOT NULL REFERENCES lessons ON DELETE CASCADE,
    devices INTEGER NOT NULL, -- unset for a projector alone
    opened  INTEGER NOT NULL
) STRICT;

DROP TABLE attempts;
DROP TABLE former_pupils;

-- A pupil's results are in stages, so her journal is kept only while her
-- room points to it, and her room only while its sheet is there.
-- +goose StatementBegin
CREATE TRIGGER pupil_moved_on AFTER UPDATE OF match ON rooms
WHEN old.kind = 'solo' AND old.match != new.match AND EXISTS (SELECT 1 FROM sheets WHERE room = old.code) BEGIN
    DELETE FROM matches WHERE id = old.match;
END;
CREATE TRIGGER pupil_room_deleted AFTER DELETE ON rooms
WHEN old.kind = 'solo' AND EXISTS (SELECT 1 FROM sheets WHERE room = old.code) BEGIN
    DELETE FROM matches WHERE id = old.match;
END;
CREATE TRIGGER sheet_deleted BEFORE DELETE ON sheets BEGIN
    DELETE FROM rooms WHERE code = old.room;
END;
CREATE TRIGGER gathering_moved_on AFTER UPDATE OF match ON rooms
WHEN old.match != new.match AND EXISTS (SELECT 1 FROM gatherings WHERE room = old.code) BEGIN
    DELETE FROM matches WHERE id = old.match;
END;
CREATE TRIGGER gathering_room_deleted AFTER DELETE ON rooms
WHEN EXISTS (SELECT 1 FROM gatherings WHERE room = old.code) BEGIN
    DELETE FROM matches WHERE id = old.match;
END;
CREATE TRIGGER gathering_deleted BEFORE DELETE ON gatherings BEGIN
    DELETE FROM rooms WHERE code = old.room;
END;
CREATE TRIGGER lesson_deleted AFTER DELETE ON lessons BEGIN
    UPDATE classes SET lesson = 0 WHERE code = old.class AND lesson = old.id;
END;
-- +goose StatementEnd
