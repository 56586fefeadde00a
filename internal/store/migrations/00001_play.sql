-- +goose Up
PRAGMA application_id = 0x5356657a; -- "SVez"

CREATE TABLE preferences (
    key   TEXT PRIMARY KEY,
    value BLOB NOT NULL
) STRICT, WITHOUT ROWID;

-- Rooms remember the ids of players and matches, so no id is ever used twice.
CREATE TABLE players (
    id     INTEGER PRIMARY KEY AUTOINCREMENT,
    device TEXT NOT NULL, -- empty for the owner's players
    folded TEXT NOT NULL, -- the name without case or accents
    name   TEXT NOT NULL,
    UNIQUE (device, folded)
) STRICT;
CREATE INDEX players_by_name ON players (folded);

-- Who a merged player became.
CREATE TABLE merges (
    former INTEGER PRIMARY KEY,
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE
) STRICT;

CREATE TABLE matches (
    id    INTEGER PRIMARY KEY AUTOINCREMENT,
    game  TEXT NOT NULL,
    setup TEXT NOT NULL,
    began INTEGER NOT NULL, -- Unix seconds, as every time here
    ended INTEGER,
    kept  INTEGER NOT NULL -- set if one of the owner's players sat in it
) STRICT;
CREATE INDEX matches_that_expire ON matches (began) WHERE NOT kept;

CREATE TABLE steps (
    match  INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    step   INTEGER NOT NULL,
    events TEXT NOT NULL,
    PRIMARY KEY (match, step)
) STRICT, WITHOUT ROWID;

-- Only the seats of ranked players have a row.
CREATE TABLE seats (
    match  INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    seat   INTEGER NOT NULL,
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    points INTEGER NOT NULL DEFAULT 0,
    won    INTEGER NOT NULL DEFAULT 0,
    game   TEXT NOT NULL, -- the match's, for the index
    PRIMARY KEY (match, seat)
) STRICT, WITHOUT ROWID;
CREATE INDEX seats_by_player ON seats (player, match);
CREATE INDEX seats_by_game ON seats (player, game, match);

-- Points that are not yet in seats and totals.
CREATE TABLE unsettled (
    match  INTEGER NOT NULL,
    seat   INTEGER NOT NULL,
    points INTEGER NOT NULL,
    PRIMARY KEY (match, seat)
) STRICT, WITHOUT ROWID;

CREATE TABLE totals (
    player      INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    game        TEXT NOT NULL, -- empty for all games together
    points      INTEGER NOT NULL DEFAULT 0,
    matches     INTEGER NOT NULL DEFAULT 0,
    wins        INTEGER NOT NULL DEFAULT 0,
    streak      INTEGER NOT NULL DEFAULT 0,
    best_streak INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (player, game)
) STRICT, WITHOUT ROWID;
CREATE INDEX ranking ON totals (game, points DESC, player);

-- How many players have each all-games score. A place is a sum over the
-- distinct scores, which are far fewer than the players.
CREATE TABLE scores (
    points  INTEGER PRIMARY KEY,
    players INTEGER NOT NULL
) STRICT;

-- +goose StatementBegin
CREATE TRIGGER score_added AFTER INSERT ON totals WHEN new.game = '' BEGIN
    INSERT INTO scores VALUES (new.points, 1) ON CONFLICT DO UPDATE SET players = players + 1;
END;
CREATE TRIGGER score_changed AFTER UPDATE OF points ON totals WHEN new.game = '' BEGIN
    INSERT INTO scores VALUES (new.points, 1) ON CONFLICT DO UPDATE SET players = players + 1;
    DELETE FROM scores WHERE points = old.points AND players = 1;
    UPDATE scores SET players = players - 1 WHERE points = old.points;
END;
CREATE TRIGGER score_removed AFTER DELETE ON totals WHEN old.game = '' BEGIN
    DELETE FROM scores WHERE points = old.points AND players = 1;
    UPDATE scores SET players = players - 1 WHERE points = old.points;
END;
-- +goose StatementEnd

CREATE TABLE rooms (
    code    TEXT NOT NULL UNIQUE,
    kind    TEXT NOT NULL,
    match   INTEGER NOT NULL, -- zero if there is none
    holder  TEXT NOT NULL, -- the lock of the process that has it in memory, or empty
    touched INTEGER NOT NULL,
    data    BLOB NOT NULL
) STRICT;
CREATE INDEX rooms_by_match ON rooms (match);
CREATE INDEX terminal_rooms ON rooms (match) WHERE kind = 'terminal';
