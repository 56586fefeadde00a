-- +goose Up
CREATE TABLE classes (
    code    TEXT NOT NULL PRIMARY KEY,
    key     TEXT NOT NULL, -- the secret in the teacher's link
    created INTEGER NOT NULL,
    closed  INTEGER NOT NULL DEFAULT 0,
    plan    TEXT NOT NULL -- JSON: title, words, maxErrors, gentle
) STRICT;

CREATE TABLE teachers (
    class  TEXT NOT NULL REFERENCES classes ON DELETE CASCADE,
    device TEXT NOT NULL,
    PRIMARY KEY (class, device)
) STRICT, WITHOUT ROWID;
CREATE INDEX teachers_by_device ON teachers (device);

CREATE TABLE pupils (
    id     INTEGER PRIMARY KEY AUTOINCREMENT,
    class  TEXT NOT NULL REFERENCES classes ON DELETE CASCADE,
    device TEXT NOT NULL,
    name   TEXT NOT NULL,
    tag    TEXT NOT NULL UNIQUE,
    room   TEXT NOT NULL UNIQUE, -- the code of a room that may have expired
    draw   TEXT NOT NULL, -- JSON: the place in the list of each of her words, from 0
    UNIQUE (class, device)
) STRICT;

CREATE TABLE attempts (
    pupil  INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
    stage  INTEGER NOT NULL, -- the place in her draw, from 1
    ended  INTEGER NOT NULL,
    found  INTEGER NOT NULL,
    errors INTEGER NOT NULL,
    wrong  TEXT NOT NULL,
    PRIMARY KEY (pupil, stage)
) STRICT, WITHOUT ROWID;

-- A pupil's results are in attempts, so her journal is kept only while her
-- room points to it, and her room only while she is in the class.
-- +goose StatementBegin
CREATE TRIGGER pupil_moved_on AFTER UPDATE OF match ON rooms
WHEN old.kind = 'solo' AND old.match != new.match AND EXISTS (SELECT 1 FROM pupils WHERE room = old.code) BEGIN
    DELETE FROM matches WHERE id = old.match;
END;
CREATE TRIGGER pupil_room_deleted AFTER DELETE ON rooms
WHEN old.kind = 'solo' AND EXISTS (SELECT 1 FROM pupils WHERE room = old.code) BEGIN
    DELETE FROM matches WHERE id = old.match;
END;
CREATE TRIGGER pupil_deleted BEFORE DELETE ON pupils BEGIN
    DELETE FROM rooms WHERE code = old.room;
END;
-- +goose StatementEnd
