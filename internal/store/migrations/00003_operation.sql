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

-- A key's boards move into the row of its present game, so that a move writes one row: see notes.go.
ALTER TABLE games ADD COLUMN notes TEXT NOT NULL DEFAULT '';
ALTER TABLE games ADD COLUMN due BIGINT NOT NULL DEFAULT 0;
CREATE INDEX games_due ON games (due) WHERE due > 0;
UPDATE games SET notes = (
    SELECT '[' || string_agg(
        '{"game":' || game || ',"shown":' || shown || ',"latest":' || latest
        || ',"final":' || CASE WHEN final = 1 THEN 'true' ELSE 'false' END
        || ',"due":' || CASE WHEN message = '' OR token <> '' THEN 1 ELSE 0 END
        || ',"text":"' || boards.id || ' ' || channel || ' ' || message || ' ' || original || ' ' || locale
        || ' ' || files || ' ' || created || ' ' || edited || ' ' || token || '"}', ',') || ']'
    FROM boards WHERE boards.key = games.key
) WHERE present = 1 AND key IN (SELECT key FROM boards);
UPDATE games SET due = 1
WHERE present = 1 AND key IN (SELECT key FROM boards WHERE shown < latest OR message = '' OR final = 1 OR token <> '');
DROP TABLE boards;
