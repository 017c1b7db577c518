// Package corpus lets tests read public workflow files kept outside the project.
package corpus

import (
	"os"
	"path/filepath"
	"testing"
)

// Read returns a file by its path within the folder that FOGPATH_CORPUS names.
// Without that folder the test is skipped.
func Read(tb testing.TB, path string) []byte {
	tb.Helper()
	root := os.Getenv("FOGPATH_CORPUS")
	if root == "" {
		tb.Skip("FOGPATH_CORPUS is not set, so the public workflow files are not checked")
	}
	data, err := os.ReadFile(filepath.Join(root, path))
	if err != nil {
		tb.Fatal(err)
	}
	return data
}
