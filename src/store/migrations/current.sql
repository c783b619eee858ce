-- What the migrations make of an empty database, which a test checks. They explain its parts.
-- Running them takes several times as long, since SQLite reads the whole schema again for each added column.

CREATE TABLE games (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    width INTEGER NOT NULL,
    height INTEGER NOT NULL,
    mines INTEGER NOT NULL,
    mode TEXT NOT NULL,
    ending TEXT NOT NULL,
    started_at INTEGER,
    time_ms INTEGER NOT NULL,
    bbbv INTEGER NOT NULL,
    solved_bbbv INTEGER NOT NULL,
    left_clicks INTEGER NOT NULL,
    right_clicks INTEGER NOT NULL,
    chords INTEGER NOT NULL,
    paused INTEGER NOT NULL,
    resumed INTEGER NOT NULL,
    assisted INTEGER NOT NULL,
    repeated INTEGER NOT NULL,
    zini INTEGER NOT NULL,
    board_hash INTEGER,
    clock_ms INTEGER NOT NULL,
    saved_at INTEGER NOT NULL,
    key INTEGER,
    source TEXT NOT NULL DEFAULT 'dealt',
    practice INTEGER NOT NULL DEFAULT 0,
    no_flags INTEGER,
    loss_events INTEGER,
    studying INTEGER NOT NULL DEFAULT 0,
    previous INTEGER,
    format TEXT NOT NULL DEFAULT '',
    own INTEGER NOT NULL DEFAULT 1,
    player TEXT NOT NULL DEFAULT '',
    program TEXT NOT NULL DEFAULT '',
    country TEXT NOT NULL DEFAULT '',
    began INTEGER,
    ended INTEGER,
    day TEXT,
    is_early INTEGER NOT NULL DEFAULT 0,
    outcome TEXT,
    mode_word TEXT NOT NULL DEFAULT '',
    moves INTEGER,
    moves_hash INTEGER,
    rescues INTEGER NOT NULL DEFAULT 0
) STRICT;

CREATE TABLE boards (
    game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    first_click TEXT NOT NULL,
    seed INTEGER NOT NULL,
    options INTEGER NOT NULL,
    start INTEGER,
    minefield BLOB
) STRICT;

CREATE TABLE inputs (
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    first_event INTEGER NOT NULL,
    events BLOB NOT NULL,
    PRIMARY KEY (game, first_event)
) STRICT;
CREATE INDEX unfinished ON games (saved_at) WHERE ending = 'playing' OR studying;
CREATE INDEX wins ON games (width, height, mines, mode, time_ms) WHERE ending = 'won';
CREATE INDEX keys ON games (key);
CREATE INDEX saves ON games (saved_at);

CREATE TABLE seen (board_hash INTEGER PRIMARY KEY) STRICT;
CREATE INDEX boards_seen ON games (board_hash, time_ms);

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
CREATE INDEX by_bbbv_and_time ON sort_keys (game_group, bbbv, time);
CREATE INDEX by_speed ON sort_keys (game_group, speed);
CREATE INDEX by_efficiency ON sort_keys (game_group, efficiency);
CREATE INDEX by_zini ON sort_keys (game_group, zini);
CREATE INDEX by_clicks ON sort_keys (game_group, clicks);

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

CREATE TABLE answers (
    id INTEGER PRIMARY KEY,
    at INTEGER NOT NULL,
    technique TEXT NOT NULL CHECK (technique GLOB '?*[a-z-]*'),
    mistake INTEGER,
    is_right INTEGER NOT NULL,
    ms INTEGER NOT NULL,
    sprint INTEGER,
    is_mixed INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX sprints ON answers (sprint) WHERE sprint IS NOT NULL;
CREATE INDEX answers_by_technique ON answers (technique, at);
CREATE INDEX answers_to_mistakes ON answers (mistake, at) WHERE mistake IS NOT NULL;

CREATE TABLE unstudied (game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE) STRICT;

CREATE TABLE studies (
    game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    at INTEGER NOT NULL,
    hints INTEGER NOT NULL
) STRICT;
CREATE INDEX studies_by_date ON studies (at);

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

CREATE TABLE mistakes (
    game INTEGER NOT NULL REFERENCES studies ON DELETE CASCADE,
    id INTEGER NOT NULL,
    at INTEGER NOT NULL,
    kind TEXT NOT NULL,
    position TEXT NOT NULL,
    PRIMARY KEY (game, id)
) STRICT;
CREATE INDEX mistakes_by_id ON mistakes (id);
CREATE INDEX mistakes_by_date ON mistakes (kind = 'slip', at);
CREATE TRIGGER study_changed_game AFTER UPDATE ON games
WHEN new.ending NOT IN ('playing', 'practice') AND (old.ending, old.clock_ms, old.own) != (new.ending, new.clock_ms, new.own)
BEGIN
    DELETE FROM studies WHERE game = new.id AND NOT new.own;
    DELETE FROM unstudied WHERE game = new.id;
    INSERT INTO unstudied SELECT new.id WHERE new.own;
END;

CREATE TABLE disclosures (
    board_hash INTEGER NOT NULL,
    kind TEXT NOT NULL CHECK (kind IN ('shown', 'helped')),
    at INTEGER NOT NULL,
    PRIMARY KEY (board_hash, kind)
) STRICT;

CREATE TABLE analysis (id INTEGER PRIMARY KEY CHECK (id = 1), position TEXT NOT NULL, unsure TEXT NOT NULL) STRICT;

CREATE TABLE head (latest INTEGER NOT NULL, stamps TEXT NOT NULL) STRICT;
CREATE INDEX starts ON games (board_hash, started_at, format);
CREATE INDEX deleted ON games (mode) WHERE ending = 'deleted';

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
CREATE TRIGGER study_added_game AFTER INSERT ON games WHEN new.own AND new.ending IN ('won', 'lost', 'abandoned') BEGIN
    INSERT INTO unstudied VALUES (new.id) ON CONFLICT DO NOTHING;
END;

CREATE TABLE tallies (
    category TEXT NOT NULL,
    ended INTEGER NOT NULL,
    game INTEGER NOT NULL,
    tally BLOB NOT NULL,
    PRIMARY KEY (category, ended, game)
) STRICT;
CREATE INDEX tallies_by_end ON tallies (ended);
CREATE INDEX ends ON games (width, height, mines, mode, ended) WHERE own AND ending IN ('won', 'lost', 'abandoned', 'deleted');

CREATE VIEW changed_games AS SELECT board_hash, started_at, format, began, ended FROM games WHERE false;
CREATE TRIGGER drop_tallies INSTEAD OF INSERT ON changed_games WHEN new.board_hash NOT NULL OR new.ended > 0 BEGIN
    DELETE FROM tallies WHERE ended >= min(new.began, new.ended, ifnull(iif(
        new.format = '',
        (SELECT min(ended) FROM games WHERE (board_hash, started_at) = (new.board_hash, new.started_at)),
        1000 * new.started_at
    ), new.began));
END;
CREATE TRIGGER tally_added_game AFTER INSERT ON games BEGIN
    INSERT INTO changed_games VALUES (new.board_hash, new.started_at, new.format, new.began, new.ended);
END;
CREATE TRIGGER tally_changed_game AFTER UPDATE ON games BEGIN
    INSERT INTO changed_games VALUES
        (old.board_hash, old.started_at, old.format, old.began, old.ended),
        (new.board_hash, new.started_at, new.format, new.began, new.ended);
END;
CREATE TRIGGER tally_deleted_game AFTER DELETE ON games BEGIN
    INSERT INTO changed_games VALUES (old.board_hash, old.started_at, old.format, old.began, old.ended);
END;
CREATE TRIGGER tally_added_disclosure AFTER INSERT ON disclosures BEGIN
    DELETE FROM tallies WHERE ended >= new.at;
END;
CREATE TRIGGER tally_earlier_disclosure AFTER UPDATE ON disclosures WHEN new.at < old.at BEGIN
    DELETE FROM tallies WHERE ended >= new.at;
END;

INSERT INTO head VALUES (0, '~stamps ' || hex(randomblob(8)) || ' of the first log');
