-- +goose Up
CREATE TABLE dailies (
    day    BIGINT NOT NULL,
    level  BIGINT NOT NULL,
    givens TEXT   NOT NULL,
    PRIMARY KEY (day, level)
);

CREATE TABLE servers (
    id       TEXT   PRIMARY KEY,
    absent   BIGINT NOT NULL DEFAULT 0, -- Since when the bot has not been in it.
    post_due BIGINT NOT NULL DEFAULT 0, -- 0 without a daily post.
    settings TEXT   NOT NULL DEFAULT '{}'
);
CREATE INDEX servers_by_post ON servers (post_due) WHERE post_due > 0;
INSERT INTO servers (id)
SELECT server FROM games WHERE server <> '' UNION SELECT server FROM results WHERE server <> '';

-- A block is found by its digest, so it still holds once the player is forgotten.
CREATE TABLE blocks (
    server TEXT NOT NULL,
    digest TEXT NOT NULL,
    player TEXT NOT NULL,
    PRIMARY KEY (server, digest)
);

-- Running totals of results, so that a leaderboard reads ten rows. A period
-- is its length in days (0 for all time) and its first day.
CREATE TABLE standings (
    server TEXT   NOT NULL,
    days   BIGINT NOT NULL,
    day    BIGINT NOT NULL,
    player TEXT   NOT NULL,
    cells  BIGINT NOT NULL,
    games  BIGINT NOT NULL,
    PRIMARY KEY (player, server, days, day)
);
CREATE INDEX standings_ranked ON standings (server, days, day, cells DESC, games DESC, player);
INSERT INTO standings
SELECT server, 0, 0, player, SUM(cells), SUM(solved) FROM results GROUP BY server, player
UNION ALL
SELECT server, 1, day, player, SUM(cells), SUM(solved) FROM results GROUP BY server, day, player
UNION ALL
SELECT server, 7, day - (day + 3) % 7, player, SUM(cells), SUM(solved) FROM results
GROUP BY server, day - (day + 3) % 7, player;

CREATE INDEX results_ranked ON results (server, mode, day, level, assisted, millis, player);
