-- Gives the games of earlier versions their facts. A rescue runs this again, because it may have read old rows as new.

-- The games ended in the order of `saved_at`. Each is placed just after the latest start among those up to it.
CREATE TEMP TABLE old (game INTEGER PRIMARY KEY, place INTEGER, next_played INTEGER, was_seen INTEGER);
INSERT INTO old SELECT id, place, min(iif(format = '', place, NULL)) OVER (ORDER BY saved_at DESC, id DESC), was_seen FROM (
    SELECT id, format, saved_at, repeated OR (mode = 'daily' AND source != 'dealt') AS was_seen,
        1000 * max(ifnull(started_at, 0), max(iif(format = '' AND ending != 'playing', ifnull(started_at, 0), 0)) OVER by_end)
            + 2 * row_number() OVER by_end AS place
    FROM games WHERE ended IS NULL WINDOW by_end AS (ORDER BY saved_at, id)
);
UPDATE head SET latest = max(
    latest,
    ifnull((SELECT max(ended) FROM games), 0),
    ifnull((SELECT max(at) FROM disclosures), 0),
    ifnull((SELECT max(place) + 1 FROM old JOIN games ON id = game WHERE format = ''), 0),
    iif(EXISTS (SELECT 1 FROM old) OR EXISTS (SELECT 1 FROM seen), CAST(1e6 * unixepoch('subsec') AS INTEGER), 0)
);
-- A file with a date needs no place. One without came in before the next game that was played.
UPDATE old SET place = (SELECT iif(started_at IS NULL, ifnull(next_played - 1, latest), latest) FROM games, head WHERE id = game)
    WHERE game IN (SELECT id FROM games WHERE format != '');

UPDATE games SET
    ended = place,
    began = CASE WHEN format != '' THEN place WHEN was_seen THEN place - 1 ELSE min(place - 1, 1000 * ifnull(started_at, 0)) END,
    day = daily,
    is_early = ifnull(daily > date(started_at / 1000, 'unixepoch', 'localtime'), 0),
    source = iif(daily IS NULL, source, 'daily'),
    mode = iif(mode = 'classic' AND first_click = 'opening', 'classic-opening', mode),
    outcome = CASE
        WHEN ending = 'won' THEN 'won'
        WHEN time_ms < 3000 AND 5 * solved_bbbv < bbbv THEN 'restart'
        WHEN ending = 'lost' AND 5 * solved_bbbv >= 4 * bbbv THEN 'near-miss'
        ELSE iif(ending = 'lost', 'lost', 'abandoned')
    END
    FROM (
        SELECT game, place, was_seen, first_click,
            iif(mode = 'daily', printf('%04d-%02d-%02d', seed / 10000, seed / 100 % 100, seed % 100), NULL) AS daily
        FROM old JOIN games ON id = game LEFT JOIN boards USING (game)
    ) WHERE game = id;

-- What had been found out about a board before a game on it ended, or outside any game, is a disclosure.
INSERT INTO disclosures
    SELECT board_hash, 'shown', began FROM old JOIN games ON id = game
        WHERE board_hash IS NOT NULL AND format = '' AND (was_seen OR practice)
    UNION ALL SELECT board_hash, 'shown', latest FROM seen, head WHERE true
    ON CONFLICT DO UPDATE SET at = min(at, excluded.at);
DELETE FROM seen;
DROP TABLE old;
