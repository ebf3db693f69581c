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
