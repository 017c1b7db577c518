package scenario

import (
	"bytes"
	"slices"

	"github.com/goccy/go-json"
)

// piece is the most tasks and edges that are encoded at once.
const piece = 2000

// writeCompact hands a value's compact JSON to write. A scenario comes in pieces,
// cut only within its lists of workflows, tasks and edges: encoding a large one
// whole leaves six times its size as garbage, which WebAssembly never gives back.
func writeCompact(value any, write func([]byte)) {
	s, _ := value.(*Scenario)
	if s == nil || len(s.Workflows) == 0 {
		write(compactJSON(value))
		return
	}
	rest := *s
	rest.Workflows = nil
	before, after, _ := bytes.Cut(compactJSON(&rest), []byte(`"workflows":null`))
	write(slices.Concat(before, []byte(`"workflows":[`)))
	for i := range s.Workflows {
		if i > 0 {
			write([]byte(","))
		}
		writeWorkflow(&s.Workflows[i], write)
	}
	write(slices.Concat([]byte("]"), after))
}

func writeWorkflow(w *Workflow, write func([]byte)) {
	if len(w.Tasks)+len(w.Edges) <= piece {
		write(compactJSON(w))
		return
	}
	rest := *w
	rest.Tasks, rest.Edges = nil, nil
	write(bytes.TrimSuffix(compactJSON(&rest), []byte("}")))
	writeList("tasks", w.Tasks, write)
	writeList("edges", w.Edges, write)
	write([]byte("}"))
}

// writeList adds a field to an open object, unless the list is empty.
func writeList[T any](name string, entries []T, write func([]byte)) {
	if len(entries) == 0 {
		return
	}
	lead := `,"` + name + `":[`
	for some := range slices.Chunk(entries, piece) {
		list := compactJSON(some)
		write([]byte(lead))
		write(list[1 : len(list)-1])
		lead = ","
	}
	write([]byte("]"))
}

func compactJSON(value any) []byte {
	text, err := json.MarshalWithOption(value, json.DisableHTMLEscape())
	if err != nil {
		panic(err)
	}
	return text
}
