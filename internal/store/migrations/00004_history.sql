-- +goose Up
-- A game's events, numbered from 1. They name seats, never users.
CREATE TABLE history (
    game  BIGINT NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    point BIGINT NOT NULL,
    event BYTEA  NOT NULL,
    PRIMARY KEY (game, point)
);
