-- Scores that their player has since beaten, under the ids that they had, so that links to them go on working.
-- Each shows while that player's score on the same board does.
CREATE TABLE beaten (
    id INTEGER PRIMARY KEY,
    board TEXT NOT NULL,
    player INTEGER NOT NULL REFERENCES players,
    decimetres INTEGER NOT NULL,
    -- NULL once it has made room for later ones.
    recording BLOB
) STRICT;
CREATE INDEX beaten_by_player ON beaten (player, board);
