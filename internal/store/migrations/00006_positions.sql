-- +goose Up
-- Positions with marks, which do not fit in a button. They name no user and no server.
CREATE TABLE positions (
    id      BIGINT PRIMARY KEY,
    saved   TEXT   NOT NULL,
    created BIGINT NOT NULL
);
CREATE INDEX positions_by_age ON positions (created);
