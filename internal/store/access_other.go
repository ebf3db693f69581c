//go:build !unix

package store

import "os"

// mayWrite fails if path is a file that is marked as read-only.
func mayWrite(path string) error {
	info, err := os.Stat(path)
	if err == nil && !info.IsDir() && info.Mode()&0o200 == 0 {
		return os.ErrPermission
	}
	return err
}
