-- +goose Up
-- A link to the touch board works only while the pass that it names is here.
CREATE TABLE passes (
    id     BIGINT PRIMARY KEY,
    player TEXT   NOT NULL,
    server TEXT   NOT NULL, -- Empty in a direct message.
    issued BIGINT NOT NULL, -- When a link last named it.
    UNIQUE (player, server)
);
CREATE INDEX passes_by_age ON passes (issued);
