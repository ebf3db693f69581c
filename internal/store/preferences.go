package store

import (
	"context"
	"database/sql"

	"github.com/sudokubot/sudokubot/internal/game"
)

// Preferences returns a user's preferences, which are zero until they choose any.
func (s *Store) Preferences(ctx context.Context, user string) (p game.Preferences, err error) {
	_, err = collect(s.db.reader(ctx), func(rows *sql.Rows, _ *struct{}) error { return rows.Scan(&p.Style, &p.Dark) },
		`SELECT style, dark FROM preferences WHERE player = $1`, user)
	return p, err
}

// SetPreferences replaces a user's preferences.
func (s *Store) SetPreferences(ctx context.Context, user string, p game.Preferences) error {
	_, err := s.write(ctx, `INSERT INTO preferences VALUES ($1, $2, $3) ON CONFLICT (player) DO UPDATE SET style = $2, dark = $3`,
		user, string(p.Style), bit(p.Dark))
	return err
}

// Draft returns the text that was last kept for a user, or "".
func (s *Store) Draft(ctx context.Context, user string) (string, error) {
	typed, err := column[string](s.db.reader(ctx), `SELECT typed FROM drafts WHERE player = $1`, user)
	if len(typed) == 0 {
		return "", err
	}
	return typed[0], err
}

// SetDraft keeps a user's text for an hour, in place of any other.
func (s *Store) SetDraft(ctx context.Context, user, typed string) error {
	_, err := s.write(ctx, `INSERT INTO drafts VALUES ($1, $2, $3) ON CONFLICT (player) DO UPDATE SET typed = $2, created = $3`,
		user, []byte(typed), s.Now().UnixMilli())
	return err
}
