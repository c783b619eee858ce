-- Games may now be Fair or Strict, and their input may move mines. `rescues` counts the forced guesses that were spared.
ALTER TABLE games ADD COLUMN rescues INTEGER NOT NULL DEFAULT 0;

-- Imported games of those modes join them. One that was taken as assisted stays so, as its file may have said that too.
UPDATE games SET mode = CASE mode_word WHEN '6' THEN 'strict-no-guess' WHEN '7' THEN 'strict-fair' ELSE 'fair' END
WHERE format IN ('evf', 'rmv') AND mode_word IN ('6', '7', '8');

-- The one position of the analysis board, as a position file, and its doubtful cells as a JSON list of indices.
CREATE TABLE analysis (id INTEGER PRIMARY KEY CHECK (id = 1), position TEXT NOT NULL, unsure TEXT NOT NULL) STRICT;

-- This finds the best time at each 3BV.
CREATE INDEX by_bbbv_and_time ON sort_keys (game_group, bbbv, time);
