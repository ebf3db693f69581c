-- +goose Up
-- Each player's latest display name in a server, or with server empty in direct messages.
CREATE TABLE names (
    player TEXT NOT NULL,
    server TEXT NOT NULL,
    name   TEXT NOT NULL,
    PRIMARY KEY (player, server)
);

-- The spans of time that count towards a row's age: see uptime.go.
CREATE TABLE uptime (
    began BIGINT PRIMARY KEY,
    ended BIGINT NOT NULL
);
INSERT INTO uptime SELECT 0, MAX(touched) FROM games HAVING COUNT(*) > 0;

-- At most one row.
CREATE TABLE secret (
    id    BIGINT PRIMARY KEY,
    value BYTEA  NOT NULL
);
