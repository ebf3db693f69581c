//go:build unix

package batch_test

import (
	"errors"
	"io"
	"os"
	"strings"
	"testing"

	"github.com/sudokubot/sudokubot/internal/batch"
)

func writing(text string, result error) func(io.Writer) error {
	return func(w io.Writer) error {
		_, err := io.WriteString(w, text)
		return errors.Join(err, result)
	}
}

func wantFile(t *testing.T, name, want string) {
	t.Helper()
	if got, err := os.ReadFile(name); err != nil || string(got) != want {
		t.Errorf("%s holds %q, %v; want %q", name, got, err, want)
	}
}

func TestFailedRunLeavesFilesAsTheyWere(t *testing.T) {
	t.Chdir(t.TempDir())
	os.WriteFile("earlier", []byte("old"), 0o666)
	failure := errors.New("failure")
	for _, name := range []string{"earlier", "new"} {
		if err := batch.WriteFile(name, writing("half", failure)); !errors.Is(err, failure) {
			t.Errorf("%s: got %v", name, err)
		}
	}
	wantFile(t, "earlier", "old")
	if entries, _ := os.ReadDir("."); len(entries) != 1 {
		t.Errorf("folder holds %v", entries)
	}
}

func TestWriteFileKeepsLinksAndPermissions(t *testing.T) {
	t.Chdir(t.TempDir())
	os.MkdirAll("real/deep", 0o777)
	os.WriteFile("real/private", []byte("old"), 0o600)
	os.Symlink("real/deep", "folder")
	os.Symlink("../private", "real/deep/link")
	os.Symlink("real/unborn", "dangling")
	for link, target := range map[string]string{"folder/link": "real/private", "dangling": "real/unborn"} {
		if err := batch.WriteFile(link, writing("new", nil)); err != nil {
			t.Fatal(err)
		}
		wantFile(t, target, "new")
		if _, err := os.Readlink(link); err != nil {
			t.Errorf("%s is no longer a link", link)
		}
	}
	if info, _ := os.Stat("real/private"); info.Mode().Perm() != 0o600 {
		t.Errorf("mode became %v", info.Mode())
	}
}

func TestWriteFileWritesThroughADevice(t *testing.T) {
	if err := batch.WriteFile(os.DevNull, writing("text", nil)); err != nil {
		t.Fatal(err)
	}
	if info, _ := os.Stat(os.DevNull); info.Mode()&os.ModeDevice == 0 {
		t.Errorf("%s became %v", os.DevNull, info.Mode())
	}
}

func TestWriteFileNamesAPathThatCannotBeWritten(t *testing.T) {
	t.Chdir(t.TempDir())
	os.Mkdir("folder", 0o777)
	os.Symlink("loop", "loop")
	for _, name := range []string{"folder", "missing/out", "loop"} {
		if err := batch.WriteFile(name, writing("text", nil)); err == nil || !strings.Contains(err.Error(), name+":") {
			t.Errorf("%s: got %v", name, err)
		}
	}
}
