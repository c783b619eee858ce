-- A game's id can be given out again by a new file, so a window knows its games by a random key.
ALTER TABLE games ADD COLUMN key INTEGER;
ALTER TABLE games ADD COLUMN source TEXT NOT NULL DEFAULT 'dealt';
ALTER TABLE games ADD COLUMN practice INTEGER NOT NULL DEFAULT 0;
-- NULL for the games of version 1, where only the replay tells.
ALTER TABLE games ADD COLUMN no_flags INTEGER;
-- For a loss that was taken back: how many events lead up to it, and whether it is still being played on.
ALTER TABLE games ADD COLUMN loss_events INTEGER;
ALTER TABLE games ADD COLUMN studying INTEGER NOT NULL DEFAULT 0;
-- The key of the game that "Back to your game" returns to from this one.
ALTER TABLE games ADD COLUMN previous INTEGER;

UPDATE games SET key = random();
-- Version 1 gave every board that it had not dealt this first click and seed. Its records keep their standing.
UPDATE games SET source = 'elsewhere'
    WHERE NOT (ending = 'won' AND NOT assisted AND NOT repeated)
    AND EXISTS (SELECT 1 FROM boards WHERE game = id AND first_click = 'safe' AND seed = 0 AND minefield IS NOT NULL);

DROP INDEX unfinished;
DROP INDEX records;
CREATE INDEX unfinished ON games (saved_at) WHERE ending = 'playing' OR studying;
CREATE INDEX wins ON games (width, height, mines, mode, time_ms) WHERE ending = 'won';
CREATE INDEX keys ON games (key);
-- saved_at now counts up with every write, whatever the system's clock does.
CREATE INDEX saves ON games (saved_at);

-- The minefields that the player has seen outside the stored games: in a file, or in a game that was deleted.
CREATE TABLE seen (board_hash INTEGER PRIMARY KEY) STRICT;
