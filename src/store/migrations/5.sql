-- A game's standing is no longer stored. `play` derives it from facts: when each game began and ended, and when each
-- minefield was disclosed. 5-facts.sql works these out for older games; after that, nothing reads `repeated`.
ALTER TABLE games ADD COLUMN began INTEGER;
ALTER TABLE games ADD COLUMN ended INTEGER;
ALTER TABLE games ADD COLUMN day TEXT;
ALTER TABLE games ADD COLUMN is_early INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN outcome TEXT;
-- An imported game keeps its file's own word or number for the mode.
ALTER TABLE games ADD COLUMN mode_word TEXT NOT NULL DEFAULT '';
-- A deleted game has the ending 'deleted', its old ending as its outcome, and this trace of its moves.
ALTER TABLE games ADD COLUMN moves INTEGER;
ALTER TABLE games ADD COLUMN moves_hash INTEGER;

-- The check keeps a rescue from taking other tables' rows for these.
CREATE TABLE disclosures (
    board_hash INTEGER NOT NULL,
    kind TEXT NOT NULL CHECK (kind IN ('shown', 'helped')),
    at INTEGER NOT NULL,
    PRIMARY KEY (board_hash, kind)
) STRICT;

-- One row holds the latest time in the ledger, and the stamps that tie a write-ahead log to its file.
CREATE TABLE head (latest INTEGER NOT NULL, stamps TEXT NOT NULL) STRICT;
INSERT INTO head VALUES (0, '~stamps ' || hex(randomblob(8)) || ' of the first log');

DROP INDEX starts;
CREATE INDEX starts ON games (board_hash, started_at, format);
CREATE INDEX deleted ON games (mode) WHERE ending = 'deleted';

DROP VIEW listed;
CREATE VIEW listed AS SELECT
    id, width, height, mines, mode, format, own, player, bbbv, zini,
    ifnull(outcome, ending) AS outcome,
    ifnull(no_flags, right_clicks = 0) AS no_flags,
    ifnull(started_at, 0) AS started,
    time_ms AS time,
    ifnull(1000.0 * solved_bbbv / time_ms, 0.0) AS speed,
    ifnull(1.0 * solved_bbbv / (left_clicks + right_clicks + chords), 0.0) AS efficiency,
    CAST(left_clicks + right_clicks + chords AS INTEGER) AS clicks
    FROM games WHERE ending IN ('won', 'lost', 'abandoned');

DROP TRIGGER study_added_game;
CREATE TRIGGER study_added_game AFTER INSERT ON games WHEN new.own AND new.ending IN ('won', 'lost', 'abandoned') BEGIN
    INSERT INTO unstudied VALUES (new.id) ON CONFLICT DO NOTHING;
END;
