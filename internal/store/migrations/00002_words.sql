-- +goose Up
-- One row. It counts the saves, so that a copy of the program can tell that another has edited.
CREATE TABLE word_shelf (revision INTEGER NOT NULL) STRICT;
INSERT INTO word_shelf VALUES (0);

-- A category that the user created (own), or a built-in one that she edited.
CREATE TABLE word_lists (
    id       INTEGER PRIMARY KEY,
    category TEXT NOT NULL UNIQUE,
    name     TEXT NOT NULL,
    own      INTEGER NOT NULL,
    revision INTEGER NOT NULL
) STRICT;

CREATE TABLE word_items (
    list   INTEGER NOT NULL REFERENCES word_lists,
    id     INTEGER NOT NULL,
    lang   TEXT NOT NULL,
    word   TEXT NOT NULL,
    also   TEXT NOT NULL, -- other names, one a line
    hint   TEXT NOT NULL,
    rank   INTEGER NOT NULL,
    unfit  INTEGER NOT NULL,
    own    INTEGER NOT NULL,
    hidden INTEGER NOT NULL,
    PRIMARY KEY (list, id)
) STRICT, WITHOUT ROWID;
