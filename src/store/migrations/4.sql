-- Every answer to a drill. `mistake` is the id of the player's own mistake, and NULL in the course.
-- The check on `technique` keeps a rescue from taking other tables' rows for answers.
CREATE TABLE answers (
    id INTEGER PRIMARY KEY,
    at INTEGER NOT NULL,
    technique TEXT NOT NULL CHECK (technique GLOB '?*[a-z-]*'),
    mistake INTEGER,
    is_right INTEGER NOT NULL,
    ms INTEGER NOT NULL
) STRICT;
CREATE INDEX answers_by_technique ON answers (technique, at);
CREATE INDEX answers_to_mistakes ON answers (mistake, at) WHERE mistake IS NOT NULL;

-- The rest is worked out from the player's own games, in the background. Triggers list those that are still to come.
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
    at INTEGER NOT NULL,
    count INTEGER NOT NULL,
    missed INTEGER NOT NULL,
    ms INTEGER NOT NULL,
    PRIMARY KEY (game, technique)
) STRICT;
CREATE INDEX attempts_by_technique ON attempts (technique, at);

-- An id follows from the minefield and the moment, so answers find their mistake again in another database.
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

CREATE TRIGGER study_added_game AFTER INSERT ON games WHEN new.own AND new.ending NOT IN ('playing', 'practice') BEGIN
    INSERT INTO unstudied VALUES (new.id) ON CONFLICT DO NOTHING;
END;
CREATE TRIGGER study_changed_game AFTER UPDATE ON games
WHEN new.ending NOT IN ('playing', 'practice') AND (old.ending, old.clock_ms, old.own) != (new.ending, new.clock_ms, new.own)
BEGIN
    DELETE FROM studies WHERE game = new.id AND NOT new.own;
    DELETE FROM unstudied WHERE game = new.id;
    INSERT INTO unstudied SELECT new.id WHERE new.own;
END;

INSERT INTO unstudied SELECT id FROM games WHERE own AND ending NOT IN ('playing', 'practice');
