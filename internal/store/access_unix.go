//go:build unix

package store

import "golang.org/x/sys/unix"

// mayWrite fails if this process may not write to path. It does not open the
// file, since closing it again would drop the process's SQLite locks.
func mayWrite(path string) error { return unix.Access(path, unix.W_OK) }
