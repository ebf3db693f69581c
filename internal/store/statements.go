package store

import (
	"context"
	"database/sql"
	"errors"
	"sync"
)

// statements is a conn that prepares each statement once. Its calls are short,
// so they take no context: the driver spends a goroutine on watching one.
type statements struct {
	prepare func(context.Context, string) (*sql.Stmt, error)
	mu      sync.Mutex
	ready   map[string]*sql.Stmt
}

func (s *statements) get(query string) (*sql.Stmt, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if stmt, ok := s.ready[query]; ok {
		return stmt, nil
	}
	stmt, err := s.prepare(context.Background(), query)
	if err != nil {
		return nil, err
	}
	if s.ready == nil {
		s.ready = make(map[string]*sql.Stmt)
	}
	s.ready[query] = stmt
	return stmt, nil
}

func (s *statements) exec(query string, args ...any) (sql.Result, error) {
	stmt, err := s.get(query)
	if err != nil {
		return nil, err
	}
	return stmt.Exec(args...)
}

func (s *statements) query(visit func(*sql.Rows) error, query string, args ...any) error {
	stmt, err := s.get(query)
	if err != nil {
		return err
	}
	rows, err := stmt.Query(args...)
	if err != nil {
		return err
	}
	return eachRow(rows, visit)
}

func (s *statements) close() (err error) {
	for _, stmt := range s.ready {
		err = errors.Join(err, stmt.Close())
	}
	return err
}
