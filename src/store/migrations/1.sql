-- The figures live apart from the bulky replays, so that statistics read few pages.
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
    saved_at INTEGER NOT NULL
) STRICT;
CREATE INDEX unfinished ON games (saved_at) WHERE ending = 'playing';
CREATE INDEX boards_seen ON games (board_hash);
CREATE INDEX records ON games (width, height, mines, mode, time_ms)
    WHERE ending = 'won' AND NOT assisted AND NOT repeated;

CREATE TABLE boards (
    game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    first_click TEXT NOT NULL,
    seed INTEGER NOT NULL,
    options INTEGER NOT NULL,
    start INTEGER,
    minefield BLOB
) STRICT;

-- A game in progress gains a row a move; a finished one has a single row.
CREATE TABLE inputs (
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    first_event INTEGER NOT NULL,
    events BLOB NOT NULL,
    PRIMARY KEY (game, first_event)
) STRICT;
