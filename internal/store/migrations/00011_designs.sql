-- +goose Up
-- A game's rules, title and setter, kept apart so that a move does not write them again. A classic puzzle without a name has none.
CREATE TABLE designs (
    game   BIGINT NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    digest TEXT   NOT NULL,
    design TEXT   NOT NULL, -- JSON.
    PRIMARY KEY (game, digest)
);
ALTER TABLE games ADD COLUMN design TEXT NOT NULL DEFAULT ''; -- The digest.
