package formats

import (
	"strings"
	"testing"
)

func mustImport(t testing.TB, files ...File) *Imported {
	t.Helper()
	imported, err := Import(files...)
	if err != nil {
		t.Fatal(err)
	}
	s, _ := imported.Apply(nil, Replace)
	if _, err := s.Compile(); err != nil && imported.Kind != Hardware {
		t.Fatalf("the import does not compile: %v", err)
	}
	return imported
}

func wantRefusal(t *testing.T, words string, files ...File) {
	t.Helper()
	if _, err := Import(files...); err == nil || words == "" || !strings.Contains(err.Error(), words) {
		t.Errorf("got the error %v, want one with %q", err, words)
	}
}

func wantNote(t *testing.T, notes []string, words string) {
	t.Helper()
	if !strings.Contains(strings.Join(notes, "\n"), words) {
		t.Errorf("got the notes %q, want one with %q", notes, words)
	}
}
