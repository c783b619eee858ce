-- A cache, so that statistics need not read every game. A row is what `play` made of the player's next games of one
-- category, in the order of (ended, id), up to the one that it names. A release that judges games otherwise must empty it.
CREATE TABLE tallies (
    category TEXT NOT NULL,
    ended INTEGER NOT NULL,
    game INTEGER NOT NULL,
    tally BLOB NOT NULL,
    PRIMARY KEY (category, ended, game)
) STRICT;
CREATE INDEX tallies_by_end ON tallies (ended);
CREATE INDEX ends ON games (width, height, mines, mode, ended) WHERE own AND ending IN ('won', 'lost', 'abandoned', 'deleted');

-- A fact bears only on the games that ended after it. A game is a fact from the moment when it first showed its board,
-- and a loss also bears on an imported copy of itself, whatever the clocks said. A game that has not begun is no fact.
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
