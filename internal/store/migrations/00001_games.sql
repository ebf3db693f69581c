-- One dialect serves SQLite and PostgreSQL. Times are Unix milliseconds, truth
-- values are 0 and 1, and Discord's IDs are text.

-- +goose Up
CREATE TABLE games (
    id       BIGINT PRIMARY KEY,
    key      TEXT   NOT NULL,
    server   TEXT   NOT NULL, -- Empty in a direct message.
    mode     TEXT   NOT NULL,
    present  BIGINT NOT NULL, -- 0 once another game has taken its key.
    ended    BIGINT NOT NULL,
    revision BIGINT NOT NULL,
    touched  BIGINT NOT NULL,
    snapshot BYTEA  NOT NULL
);
CREATE INDEX games_by_key ON games (key, present);
CREATE UNIQUE INDEX games_present ON games (key) WHERE present = 1;
CREATE INDEX games_by_server ON games (server);
CREATE INDEX games_racing ON games (mode) WHERE mode = 'lobby' AND ended = 0;

CREATE TABLE seats (
    game   BIGINT NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    seat   BIGINT NOT NULL,
    player TEXT   NOT NULL,
    PRIMARY KEY (game, seat)
);
CREATE INDEX seats_by_player ON seats (player);

CREATE TABLE interactions (
    id   TEXT   PRIMARY KEY,
    seen BIGINT NOT NULL
);
CREATE INDEX interactions_by_age ON interactions (seen);

CREATE TABLE boards (
    id       TEXT   PRIMARY KEY,
    key      TEXT   NOT NULL,
    game     BIGINT NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    channel  TEXT   NOT NULL,
    message  TEXT   NOT NULL, -- Empty until Discord has named it.
    token    TEXT   NOT NULL,
    original BIGINT NOT NULL,
    locale   TEXT   NOT NULL,
    files    BIGINT NOT NULL,
    shown    BIGINT NOT NULL,
    latest   BIGINT NOT NULL,
    final    BIGINT NOT NULL,
    created  BIGINT NOT NULL,
    edited   BIGINT NOT NULL
);
CREATE INDEX boards_by_key ON boards (key);
CREATE INDEX boards_by_game ON boards (game);
CREATE INDEX boards_unsettled ON boards (key) WHERE shown < latest OR message = '' OR final = 1;

CREATE TABLE results (
    player   TEXT   NOT NULL,
    game     BIGINT NOT NULL,
    server   TEXT   NOT NULL,
    mode     TEXT   NOT NULL,
    level    BIGINT NOT NULL,
    day      BIGINT NOT NULL, -- Days since 1970, in UTC.
    cells    BIGINT NOT NULL,
    solved   BIGINT NOT NULL,
    assisted BIGINT NOT NULL,
    millis   BIGINT NOT NULL,
    PRIMARY KEY (player, game)
);
