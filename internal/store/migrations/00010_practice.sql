-- +goose Up
-- How far each player has got with each technique.
CREATE TABLE practice (
    player    TEXT   NOT NULL,
    technique TEXT   NOT NULL,
    run       BIGINT NOT NULL, -- Right answers in a row.
    puzzle    TEXT   NOT NULL, -- The givens of the last position that counted.
    PRIMARY KEY (player, technique)
);
