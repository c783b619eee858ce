-- Attempts now follow the moves that were made, so every game of the player's is studied again.
-- `timed` of them show the player's pace. `logs` sums their times' logarithms, and `squares` the squares of those.
DROP TABLE attempts;
CREATE TABLE attempts (
    game INTEGER NOT NULL REFERENCES studies ON DELETE CASCADE,
    technique TEXT NOT NULL,
    count INTEGER NOT NULL,
    missed INTEGER NOT NULL,
    ms INTEGER NOT NULL,
    timed INTEGER NOT NULL,
    logs REAL NOT NULL,
    squares REAL NOT NULL,
    PRIMARY KEY (game, technique)
) STRICT;
INSERT OR IGNORE INTO unstudied SELECT id FROM games WHERE own AND ending IN ('won', 'lost', 'abandoned');

-- The answers of one sprint share a random number. A mixed sprint is of several techniques.
ALTER TABLE answers ADD COLUMN sprint INTEGER;
ALTER TABLE answers ADD COLUMN is_mixed INTEGER NOT NULL DEFAULT 0;
CREATE INDEX sprints ON answers (sprint) WHERE sprint IS NOT NULL;
