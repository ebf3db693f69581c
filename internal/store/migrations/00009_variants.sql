-- +goose Up
-- A round is a daily or a contest, and is named within its day: see game.Round.
ALTER TABLE results ADD COLUMN round TEXT NOT NULL DEFAULT '';
UPDATE results SET round = CASE level WHEN 1 THEN 'easy' WHEN 2 THEN 'medium' WHEN 3 THEN 'hard' WHEN 4 THEN 'expert' ELSE 'master' END
WHERE mode = 'daily';
ALTER TABLE results ADD COLUMN size BIGINT NOT NULL DEFAULT 9;
ALTER TABLE results ADD COLUMN variant TEXT NOT NULL DEFAULT 'classic';
DROP INDEX results_ranked;
CREATE INDEX results_ranked ON results (server, day, round, unranked, assisted, millis, player);

CREATE TABLE daily_rounds (
    day     BIGINT NOT NULL,
    round   TEXT   NOT NULL,
    size    BIGINT NOT NULL,
    variant TEXT   NOT NULL,
    level   BIGINT NOT NULL,
    givens  TEXT   NOT NULL,
    design  TEXT   NOT NULL, -- A game.Design as JSON.
    PRIMARY KEY (day, round)
);
INSERT INTO daily_rounds
SELECT day, CASE level WHEN 1 THEN 'easy' WHEN 2 THEN 'medium' WHEN 3 THEN 'hard' WHEN 4 THEN 'expert' ELSE 'master' END,
    9, 'classic', level, givens, '{}'
FROM dailies;
DROP TABLE dailies;
ALTER TABLE daily_rounds RENAME TO dailies;

DROP INDEX games_racing;
CREATE INDEX games_closing ON games (mode) WHERE mode IN ('lobby', 'contest-card') AND ended = 0;

-- How far each player has got with each technique.
CREATE TABLE practice (
    player    TEXT   NOT NULL,
    technique TEXT   NOT NULL,
    run       BIGINT NOT NULL, -- Right answers in a row.
    puzzle    TEXT   NOT NULL, -- The givens of the last position that counted.
    PRIMARY KEY (player, technique)
);

-- A game's rules, title and setter, kept apart so that a move does not write them again. A classic puzzle without a name has none.
CREATE TABLE designs (
    game   BIGINT NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    digest TEXT   NOT NULL,
    design TEXT   NOT NULL, -- JSON.
    PRIMARY KEY (game, digest)
);
ALTER TABLE games ADD COLUMN design TEXT NOT NULL DEFAULT ''; -- The digest.

-- These hold records of public messages. A note is a pencil mark.
ALTER TABLE games RENAME COLUMN notes TO messages;
ALTER TABLE recaps RENAME COLUMN note TO message;
