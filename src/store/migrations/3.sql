-- A game that was read from another program's file has that file's format, and what it says of its maker.
ALTER TABLE games ADD COLUMN format TEXT NOT NULL DEFAULT '';
ALTER TABLE games ADD COLUMN own INTEGER NOT NULL DEFAULT 1;
ALTER TABLE games ADD COLUMN player TEXT NOT NULL DEFAULT '';
ALTER TABLE games ADD COLUMN program TEXT NOT NULL DEFAULT '';
ALTER TABLE games ADD COLUMN country TEXT NOT NULL DEFAULT '';

DROP INDEX boards_seen;
CREATE INDEX boards_seen ON games (board_hash, time_ms);
CREATE INDEX starts ON games (started_at) WHERE format = '';

-- The rest only makes the history's list quick, and triggers keep it in step with `games`. Games that no filter tells
-- apart form a group, which has an index in every order. A page is merged from the first rows of its groups.
CREATE TABLE game_groups (
    id INTEGER PRIMARY KEY,
    width INTEGER NOT NULL,
    height INTEGER NOT NULL,
    mines INTEGER NOT NULL,
    mode TEXT NOT NULL,
    outcome TEXT NOT NULL,
    no_flags INTEGER NOT NULL,
    format TEXT NOT NULL,
    own INTEGER NOT NULL,
    player TEXT NOT NULL,
    games INTEGER NOT NULL,
    UNIQUE (width, height, mines, mode, outcome, no_flags, format, own, player)
) STRICT;

CREATE TABLE sort_keys (
    game INTEGER PRIMARY KEY,
    game_group INTEGER NOT NULL,
    started INTEGER NOT NULL,
    time INTEGER NOT NULL,
    bbbv INTEGER NOT NULL,
    speed REAL NOT NULL,
    efficiency REAL NOT NULL,
    zini INTEGER NOT NULL,
    clicks INTEGER NOT NULL
) STRICT;
CREATE INDEX by_started ON sort_keys (game_group, started);
CREATE INDEX by_time ON sort_keys (game_group, time);
CREATE INDEX by_bbbv ON sort_keys (game_group, bbbv);
CREATE INDEX by_speed ON sort_keys (game_group, speed);
CREATE INDEX by_efficiency ON sort_keys (game_group, efficiency);
CREATE INDEX by_zini ON sort_keys (game_group, zini);
CREATE INDEX by_clicks ON sort_keys (game_group, clicks);

CREATE VIEW listed AS SELECT
    id, width, height, mines, mode, format, own, player, bbbv, zini,
    CASE
        WHEN ending = 'won' THEN 'won'
        WHEN time_ms < 3000 AND 5 * solved_bbbv < bbbv THEN 'restart'
        WHEN ending = 'lost' AND 5 * solved_bbbv >= 4 * bbbv THEN 'near-miss'
        ELSE ending
    END AS outcome,
    ifnull(no_flags, right_clicks = 0) AS no_flags,
    ifnull(started_at, 0) AS started,
    time_ms AS time,
    ifnull(1000.0 * solved_bbbv / time_ms, 0.0) AS speed,
    ifnull(1.0 * solved_bbbv / (left_clicks + right_clicks + chords), 0.0) AS efficiency,
    CAST(left_clicks + right_clicks + chords AS INTEGER) AS clicks
    FROM games WHERE ending NOT IN ('playing', 'practice');

-- Inserting a game's id here lists that game.
CREATE VIEW to_list AS SELECT 0 AS id;
CREATE TRIGGER list_game INSTEAD OF INSERT ON to_list BEGIN
    INSERT INTO game_groups
        SELECT NULL, width, height, mines, mode, outcome, no_flags, format, own, player, 1 FROM listed WHERE id = new.id
        ON CONFLICT DO UPDATE SET games = games + 1;
    INSERT INTO sort_keys
        SELECT listed.id, game_groups.id, started, time, bbbv, speed, efficiency, zini, clicks
        FROM listed JOIN game_groups USING (width, height, mines, mode, outcome, no_flags, format, own, player)
        WHERE listed.id = new.id;
END;
CREATE TRIGGER unlist_game AFTER DELETE ON sort_keys BEGIN
    UPDATE game_groups SET games = games - 1 WHERE id = old.game_group;
    DELETE FROM game_groups WHERE id = old.game_group AND games = 0;
END;

CREATE TRIGGER game_added AFTER INSERT ON games BEGIN
    INSERT INTO to_list VALUES (new.id);
END;
CREATE TRIGGER game_changed AFTER UPDATE ON games WHEN old.ending != 'playing' OR new.ending != 'playing' BEGIN
    DELETE FROM sort_keys WHERE game = old.id;
    INSERT INTO to_list VALUES (new.id);
END;
CREATE TRIGGER game_deleted AFTER DELETE ON games BEGIN
    DELETE FROM sort_keys WHERE game = old.id;
END;

INSERT INTO to_list SELECT id FROM games;
