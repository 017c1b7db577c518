package formats

import (
	"maps"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/goccy/go-json"

	"fogpath/core/internal/corpus"
	"fogpath/core/model"
	"fogpath/core/scenario"
)

// facts are what the corpus states about a file, in the file's own units.
type facts struct {
	Tasks       int     `json:"tasks"`
	Edges       int     `json:"edges"`
	Entries     int     `json:"entry_tasks"`
	Exits       int     `json:"exit_tasks"`
	Runtime     float64 `json:"sum_runtime"`
	LongestPath float64 `json:"longest_path"`
	EdgeData    float64 `json:"sum_edge_data"`
}

type corpusEntry struct {
	facts
	RuntimeUnit string `json:"runtime_unit"`
	EdgeUnit    string `json:"edge_unit"`
	Processors  int    `json:"processors"`
	Reject      string `json:"reject"`
	PartOf      string `json:"part_of"`
	Note        string `json:"note"`
}

// refusals are the words that must name the cause, for each file to refuse.
var refusals = map[string]string{
	"dax/pegasus_3.2_sample.xml":            "line 84: duplicate task id",
	"dax/pegasus_5.0_yaml_inner.dax":        "Pegasus 5 YAML",
	"dax/simgrid_simple_dax_with_cycle.xml": "cycle: 1 -> 3 -> 1; it closes through a file",
	"dot-simgrid/dag_with_cycle.dot":        "cycle: 1 -> 2 -> 3 -> 4 -> 5 -> 6 -> 1",
	"stg/variant/sparse_with_deadlines.stg": "extra column",
}

func TestCorpus(t *testing.T) {
	var entries map[string]corpusEntry
	if err := json.Unmarshal(corpus.Read(t, "expected.json"), &entries); err != nil {
		t.Fatal(err)
	}
	for _, path := range slices.Sorted(maps.Keys(entries)) {
		if entry := entries[path]; entry.PartOf == "" {
			t.Run(path, func(t *testing.T) { checkCorpusFile(t, path, entry) })
		}
	}
}

func checkCorpusFile(t *testing.T, path string, entry corpusEntry) {
	files := []File{{path, corpus.Read(t, path)}}
	if set, isMatrix := strings.CutSuffix(path, "task_connectivity.csv"); isMatrix {
		for _, other := range []string{set + "task_exe_time.csv", set + "resource_BW.csv"} {
			files = append(files, File{other, corpus.Read(t, other)})
		}
	}
	if entry.Reject != "" {
		wantRefusal(t, refusals[path], files...)
		return
	}
	imported := mustImport(t, files...)
	got, want := measure(imported.Scenario.Workflows[0]), entry.facts
	if entry.RuntimeUnit == "flop" {
		want.Runtime, want.LongestPath = want.Runtime/1e9, want.LongestPath/1e9
	}
	if entry.EdgeUnit == "bytes" {
		want.EdgeData /= 1e6
	}
	if strings.HasPrefix(entry.Note, "structure only") {
		wantNote(t, imported.Notes, "no run times, so every task takes 1 s")
		want.Runtime, want.LongestPath = float64(want.Tasks), got.LongestPath
	}
	if !got.near(want) {
		t.Errorf("got %+v\nwant %+v", got, want)
	}
	if entry.Processors > 0 && len(imported.Scenario.Platform.Machines) != entry.Processors {
		t.Errorf("got %d machines, want %d", len(imported.Scenario.Platform.Machines), entry.Processors)
	}
	if imported.EdgesAreTimes != (entry.EdgeUnit == "time") {
		t.Errorf("EdgesAreTimes is %v for edges in %s", imported.EdgesAreTimes, entry.EdgeUnit)
	}
}

func (f facts) near(g facts) bool {
	near := func(a, b float64) bool { return math.Abs(a-b) <= 1e-9*max(a, b) }
	return f.Tasks == g.Tasks && f.Edges == g.Edges && f.Entries == g.Entries && f.Exits == g.Exits &&
		near(f.Runtime, g.Runtime) && near(f.LongestPath, g.LongestPath) && near(f.EdgeData, g.EdgeData)
}

func measure(w scenario.Workflow) facts {
	f := facts{Tasks: len(w.Tasks), Edges: len(w.Edges)}
	index := map[string]int{}
	for i, task := range w.Tasks {
		index[task.ID] = i
	}
	var edges []model.Edge
	for _, edge := range w.Edges {
		edges = append(edges, model.Edge{From: index[edge.From], To: index[edge.To]})
		f.EdgeData += edge.Data
	}
	graph, _ := model.NewGraph(len(w.Tasks), edges)
	finish := make([]float64, len(w.Tasks))
	for _, i := range graph.Order {
		cost := 0.0
		for _, time := range w.Tasks[i].Times {
			cost += time / float64(len(w.Tasks[i].Times))
		}
		if w.Tasks[i].Work != nil {
			cost = *w.Tasks[i].Work
		}
		for _, parent := range graph.Parents(i) {
			finish[i] = max(finish[i], finish[parent.Task])
		}
		finish[i] += cost
		f.Runtime, f.LongestPath = f.Runtime+cost, max(f.LongestPath, finish[i])
		f.Entries += 1 - min(1, len(graph.Parents(i)))
		f.Exits += 1 - min(1, len(graph.Children(i)))
	}
	return f
}
