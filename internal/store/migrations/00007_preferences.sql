-- +goose Up
CREATE TABLE preferences (
    player TEXT   PRIMARY KEY,
    style  TEXT   NOT NULL,
    dark   BIGINT NOT NULL
);

-- What a player last typed into the pad's form, where that was refused.
CREATE TABLE drafts (
    player  TEXT   PRIMARY KEY,
    typed   BYTEA  NOT NULL, -- Bytes, since PostgreSQL's text cannot hold a NUL.
    created BIGINT NOT NULL
);
CREATE INDEX drafts_by_age ON drafts (created);
