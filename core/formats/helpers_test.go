package formats

import (
	"embed"
	"flag"
	"fmt"
	"strings"
	"testing"

	"fogpath/core/model"
	"fogpath/core/scenario"
)

// The diamond is one workflow, written in each format under testdata.
const (
	diamond         = "fetch:4 left:2.5 right:6 merge:1 | fetch>left:3 fetch>right:1.5 left>merge:2 right>merge:0.5"
	diamondAsList   = "fetch:4 left:2.5 right:1200.25 merge:1 | fetch>left fetch>right left>merge right>merge"
	diamondAsMatrix = "fetch:map[P1:4 P2:5 P3:9] left:map[P1:2.5 P2:1 P3:7] right:map[P1:6 P2:1200.25 P3:3] merge:map[P1:1 P2:2 P3:8]" +
		" | fetch>left:3 fetch>right:1.5 left>merge:2 right>merge:0.5"
)

// A fixed seed makes every run test the same cases; -rapid.seed overrides it.
func init() {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
}

//go:embed testdata/*.*
var fixtures embed.FS

func fixture(t testing.TB, name string) File {
	t.Helper()
	data, err := fixtures.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return File{name, data}
}

func pasted(text string) File { return File{Data: []byte(text)} }

// edited is a file with each old text, which must be there, replaced by the new.
func edited(t *testing.T, file File, oldAndNew ...string) File {
	t.Helper()
	text := string(file.Data)
	for i := 0; i < len(oldAndNew); i += 2 {
		if !strings.Contains(text, oldAndNew[i]) {
			t.Fatalf("%s has no %q", file.Name, oldAndNew[i])
		}
		text = strings.ReplaceAll(text, oldAndNew[i], oldAndNew[i+1])
	}
	return File{file.Name, []byte(text)}
}

// outline writes a workflow on one line: task:work ... | from>to:data ...
func outline(w scenario.Workflow) string {
	var words []string
	for _, task := range w.Tasks {
		if task.Work != nil {
			words = append(words, fmt.Sprint(task.ID, ":", *task.Work))
		} else {
			words = append(words, fmt.Sprint(task.ID, ":", task.Times))
		}
	}
	words = append(words, "|")
	for _, edge := range w.Edges {
		words = append(words, strings.TrimSuffix(fmt.Sprint(edge.From, ">", edge.To, ":", edge.Data), ":0"))
	}
	return strings.Join(words, " ")
}

func mustImport(t testing.TB, files ...File) *Imported {
	t.Helper()
	imported, err := Import(files...)
	if err != nil {
		t.Fatal(err)
	}
	if imported.Kind != Hardware {
		mustCompile(t, imported)
	}
	return imported
}

func mustCompile(t testing.TB, imported *Imported) *model.Problem {
	t.Helper()
	s, _ := imported.Apply(nil, Replace)
	problem, err := s.Compile()
	if err != nil {
		t.Fatalf("the import does not compile: %v", err)
	}
	return problem
}

func wantOutline(t *testing.T, want string, files ...File) *Imported {
	t.Helper()
	imported := mustImport(t, files...)
	if got := outline(imported.Scenario.Workflows[0]); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
	return imported
}

func wantError(t *testing.T, err error, words string) {
	t.Helper()
	if err == nil || words == "" || !strings.Contains(err.Error(), words) {
		t.Errorf("got the error %v, want one with %q", err, words)
	}
}

func wantRefusal(t *testing.T, words string, files ...File) {
	t.Helper()
	_, err := Import(files...)
	wantError(t, err, words)
}

func wantNote(t *testing.T, notes []string, words ...string) {
	t.Helper()
	for _, want := range words {
		if !strings.Contains(strings.Join(notes, "\n"), want) {
			t.Errorf("got the notes %q, want one with %q", notes, want)
		}
	}
}

// reading is a text, and the outline or the error that it must give.
type reading struct{ name, text, want, note, refusal string }

func checkReadings(t *testing.T, readings []reading) {
	for _, r := range readings {
		t.Run(r.name, func(t *testing.T) {
			if r.refusal != "" {
				wantRefusal(t, r.refusal, pasted(r.text))
				return
			}
			wantNote(t, wantOutline(t, r.want, pasted(r.text)).Notes, r.note)
		})
	}
}
