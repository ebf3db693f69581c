package batch

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// WriteFile gives path what write produces, but only if write succeeds: until
// then the output is in a temporary file beside it. A symbolic link is followed,
// and a file that is replaced keeps its permissions. A device or a pipe, which
// has nothing to lose, is written directly.
func WriteFile(path string, write func(io.Writer) error) error {
	earlier, err := os.Stat(path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	if earlier != nil {
		// This also keeps a read-only file from being replaced.
		f, err := os.OpenFile(path, os.O_WRONLY, 0)
		if err != nil {
			return err
		}
		if !earlier.Mode().IsRegular() {
			return errors.Join(write(f), f.Close())
		}
		if err := f.Close(); err != nil {
			return err
		}
	}
	target := followLinks(path)
	dir, _ := filepath.Split(target)
	f, err := os.OpenFile(dir+".sudokubot-"+rand.Text()+".tmp", os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err == nil {
		if err = errors.Join(fill(f, earlier, write), f.Close()); err == nil {
			err = os.Rename(f.Name(), target)
		}
		if err != nil {
			_ = os.Remove(f.Name()) // The first error is the one to report.
		}
	}
	// The temporary file's name would mean nothing to the user.
	if failure, ok := errors.AsType[*fs.PathError](err); ok && (f == nil || failure.Path == f.Name()) {
		return fmt.Errorf("write %s: %w", path, failure.Err)
	}
	return err
}

func fill(f *os.File, earlier fs.FileInfo, write func(io.Writer) error) error {
	if earlier == nil {
		return write(f)
	}
	if err := f.Chmod(earlier.Mode().Perm()); err != nil {
		return err
	}
	if err := write(f); err != nil {
		return err
	}
	return f.Sync() // Else a power cut could leave neither the old file nor the new.
}

// followLinks returns the name that path leads to, which need not exist. It
// cleans no name, because ".." after a linked folder is not its parent.
func followLinks(path string) string {
	for range 255 {
		next, err := os.Readlink(path)
		if err != nil {
			break
		}
		if dir, _ := filepath.Split(path); !filepath.IsAbs(next) {
			next = dir + next
		}
		path = next
	}
	return path
}
