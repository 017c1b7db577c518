package scenario

import "testing"

func TestEveryExampleLoads(t *testing.T) {
	for _, example := range Examples() {
		s, _, err := Load(example.Text)
		if err != nil {
			t.Errorf("%s: %v", example.ID, err)
			continue
		}
		if s.Name != example.Title || s.Notes == "" {
			t.Errorf("%s must have notes and the name %q, but is named %q", example.ID, example.Title, s.Name)
		}
	}
	if files, _ := exampleFiles.ReadDir("examples"); len(files) != len(Examples()) {
		t.Errorf("%d example files, but %d in the menu", len(files), len(Examples()))
	}
}
