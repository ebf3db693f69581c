-- +goose Up
-- A daily opened in a direct message has a row for each server that it counts in, so the key gains the server.
CREATE TABLE results_by_server (
    player   TEXT   NOT NULL,
    game     BIGINT NOT NULL,
    server   TEXT   NOT NULL,
    mode     TEXT   NOT NULL,
    level    BIGINT NOT NULL,
    day      BIGINT NOT NULL, -- Days since 1970: a daily's date, or else the server's date of the finish.
    cells    BIGINT NOT NULL,
    solved   BIGINT NOT NULL,
    assisted BIGINT NOT NULL,
    millis   BIGINT NOT NULL,
    unranked BIGINT NOT NULL,
    untimed  BIGINT NOT NULL,
    PRIMARY KEY (player, server, day, game)
);
INSERT INTO results_by_server
SELECT player, game, server, mode, level, day, cells, solved, assisted, millis,
    CASE WHEN solved = 1 AND millis < 500 * cells THEN 1 ELSE 0 END, 0
FROM results;
DROP TABLE results;
ALTER TABLE results_by_server RENAME TO results;
CREATE INDEX results_ranked ON results (server, mode, day, level, unranked, assisted, millis, player);

-- Standings count points, which are cells times the level, from 1 to 5.
DROP TABLE standings;
CREATE TABLE standings (
    server TEXT   NOT NULL,
    days   BIGINT NOT NULL,
    day    BIGINT NOT NULL,
    player TEXT   NOT NULL,
    points BIGINT NOT NULL,
    games  BIGINT NOT NULL,
    PRIMARY KEY (player, server, days, day)
);
INSERT INTO standings
SELECT server, 0, 0, player, SUM(cells * level), SUM(solved) FROM results GROUP BY server, player
UNION ALL
SELECT server, 1, day, player, SUM(cells * level), SUM(solved) FROM results GROUP BY server, day, player
UNION ALL
SELECT server, 7, day - (day + 3) % 7, player, SUM(cells * level), SUM(solved) FROM results
GROUP BY server, day - (day + 3) % 7, player;
CREATE INDEX standings_ranked ON standings (server, days, day, points DESC, games DESC, player);

-- The servers that a daily's board counts in.
CREATE TABLE entries (
    game    BIGINT NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    server  TEXT   NOT NULL,
    player  TEXT   NOT NULL,
    day     BIGINT NOT NULL,
    entered BIGINT NOT NULL,
    struck  BIGINT NOT NULL,
    PRIMARY KEY (game, server)
);
CREATE INDEX entries_by_day ON entries (server, day, entered);

-- Where a solved daily has been shared.
CREATE TABLE shares (
    game   BIGINT NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    server TEXT   NOT NULL,
    PRIMARY KEY (game, server)
);

-- The front end's note of the message that shows how a game ended.
CREATE TABLE recaps (
    game BIGINT PRIMARY KEY REFERENCES games (id) ON DELETE CASCADE,
    note TEXT   NOT NULL
);

-- Keyed digests of the open puzzles that forgotten players had seen: see attempts.go.
CREATE TABLE attempts (
    game   BIGINT NOT NULL, -- 0 for a daily.
    digest TEXT   NOT NULL,
    closes BIGINT NOT NULL, -- 0 if it lasts as long as the game is in play.
    PRIMARY KEY (game, digest)
);
