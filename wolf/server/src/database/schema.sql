CREATE TABLE players (
    id INTEGER PRIMARY KEY,
    key_hash BLOB NOT NULL UNIQUE,
    -- NULL from when the operator releases it until the player's next post.
    name TEXT
) STRICT;

-- Every name that a player has posted under, and those that were banned before anyone did.
CREATE TABLE names (
    folded TEXT PRIMARY KEY,
    player INTEGER REFERENCES players,
    banned INTEGER NOT NULL DEFAULT FALSE
) STRICT, WITHOUT ROWID;
CREATE INDEX names_by_player ON names (player);

-- Every flight ever accepted, so that nobody else can post it.
CREATE TABLE flights (
    identity INTEGER PRIMARY KEY,
    player INTEGER NOT NULL REFERENCES players,
    removed INTEGER NOT NULL DEFAULT FALSE
) STRICT;

-- A player's best on a board. An id is never used again, so of two equal scores the lower id came first.
CREATE TABLE scores (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    board TEXT NOT NULL,
    player INTEGER NOT NULL REFERENCES players,
    decimetres INTEGER NOT NULL,
    flight INTEGER NOT NULL REFERENCES flights,
    -- While its player is banned.
    hidden INTEGER NOT NULL DEFAULT FALSE,
    UNIQUE (player, board)
) STRICT;
CREATE INDEX standings ON scores (board, decimetres DESC) WHERE NOT hidden;

CREATE TABLE replays (
    score INTEGER PRIMARY KEY REFERENCES scores ON DELETE CASCADE,
    recording BLOB NOT NULL
) STRICT;

-- How many scores show in each band of 64 decimetres, so that a rank is a sum of bands and not a count of scores.
CREATE TABLE bands (
    board TEXT NOT NULL,
    band INTEGER NOT NULL,
    scores INTEGER NOT NULL,
    PRIMARY KEY (board, band)
) STRICT, WITHOUT ROWID;

CREATE TRIGGER score_added AFTER INSERT ON scores BEGIN
    INSERT INTO bands VALUES (new.board, new.decimetres >> 6, NOT new.hidden)
    ON CONFLICT DO UPDATE SET scores = scores + excluded.scores;
END;

CREATE TRIGGER score_hidden AFTER UPDATE OF hidden ON scores BEGIN
    UPDATE bands SET scores = scores + old.hidden - new.hidden WHERE board = old.board AND band = old.decimetres >> 6;
END;

CREATE TRIGGER score_removed AFTER DELETE ON scores WHEN NOT old.hidden BEGIN
    UPDATE bands SET scores = scores - 1 WHERE board = old.board AND band = old.decimetres >> 6;
END;
