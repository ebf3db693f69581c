-- +goose Up
-- These hold records of public messages. A note is a pencil mark.
ALTER TABLE games RENAME COLUMN notes TO messages;
ALTER TABLE recaps RENAME COLUMN note TO message;
