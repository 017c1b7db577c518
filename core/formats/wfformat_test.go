package formats

import (
	"slices"
	"testing"
)

func TestWfFormat(t *testing.T) {
	checkReadings(t, []reading{
		{name: "jobs", want: "A:1 B:2 | A>B",
			text: `{"schemaVersion": "1.0", "workflow": {"jobs": [{"name": "A", "runtime": 1}, {"name": "B", "runtime": 2, "parents": ["A"]}]}}`},
		{name: "tasks, children alone", want: "A:1 B:2 | A>B",
			text: `{"schemaVersion": 1.4, "workflow": {"tasks": [{"name": "A", "runtimeInSeconds": 1, "children": ["B"]}, {"name": "B", "runtimeInSeconds": 2}]}}`},
		{name: "specification and execution", want: "B:2 A:1 | A>B",
			text: `{"schemaVersion": "1.5", "workflow": {"specification": {"tasks": [{"id": "B", "parents": ["A"]}, {"id": "A"}]},
				"execution": {"tasks": [{"id": "A", "runtimeInSeconds": 1}, {"id": "B", "runtimeInSeconds": 2}]}}}`},
		{name: "no execution", want: "A:1 |", note: "no run times", text: `{"workflow": {"specification": {"tasks": [{"id": "A"}]}}}`},
		{name: "SimGrid's flop", want: "c:5 t:0 | c>t", note: "taken as flop",
			text: `{"schemaVersion": "1.0", "workflow": {"tasks": [{"name": "c", "runtimeInSeconds": 5e9}, {"name": "t", "type": "transfer", "parents": ["c"]}]}}`},
		{name: "unknown layout", refusal: `schemaVersion "2.0"`, text: `{"schemaVersion": "2.0", "workflow": {"steps": []}}`},
		{name: "unknown run", refusal: `execution has the task "B"`,
			text: `{"workflow": {"specification": {"tasks": [{"id": "A"}]}, "execution": {"tasks": [{"id": "B"}]}}}`},
		{name: "wrong type", refusal: `line 2: the value after "runtime" should be a number`, text: "{\"workflow\": {\"jobs\": [\n{\"name\": \"A\", \"runtime\": \"1\"}]}}"},
	})
}

func TestWfFormatSizesAreBytesUnlessAsked(t *testing.T) {
	old := fixture(t, "diamond-1.3.json")
	wantNote(t, wantOutline(t, diamond, old).Notes, "schema says KB")
	wantOutline(t, diamond, fixture(t, "diamond-1.5.json"))
	wantNote(t, mustImport(t, edited(t, old, "Pegasus", "Makeflow")).Notes, "probably KB")
	imported, err := Options{KilobyteSizes: true}.Import(old)
	if err != nil || imported.Scenario.Workflows[0].Edges[0].Data != 3000 {
		t.Errorf("got %+v and %v, want a first edge of 3000 MB", imported, err)
	}
}

func TestWfFormatTasksThatShareNoFiles(t *testing.T) {
	imported := wantOutline(t, "A:1 B:1 | A>B", pasted(`{"schemaVersion": "1.5", "workflow": {"specification": {
		"tasks": [{"id": "A", "children": ["B"], "outputFiles": []}, {"id": "B", "parents": ["A"], "inputFiles": ["f"]}],
		"files": [{"id": "f", "sizeInBytes": 10}]}}}`))
	if input := imported.Scenario.Workflows[0].Tasks[1].Input; input != 1e-5 {
		t.Errorf("got an input of %v MB, want 10 bytes", input)
	}
	wantNote(t, imported.Notes, "No edge carries data")
}

func TestWfFormatKinds(t *testing.T) {
	var kinds []string
	for _, task := range mustImport(t, fixture(t, "diamond-1.5.json")).Scenario.Workflows[0].Tasks {
		kinds = append(kinds, task.Kind)
	}
	if want := []string{"download", "filter", "filter", "zip"}; !slices.Equal(kinds, want) {
		t.Errorf("got %v, want %v", kinds, want)
	}
	if kind := programOf("Align reads."); kind != "Align reads" {
		t.Errorf("a name that ends in a full stop has the kind %q", kind)
	}
}
