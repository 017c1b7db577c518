package formats

import (
	"bytes"
	"errors"
	"fmt"
	"reflect"
	"regexp"

	"github.com/goccy/go-json"

	"fogpath/core/scenario"
)

// DocumentError is a scenario, as a file or a link, that cannot be read. It keeps
// the text, so that an editor can show the faults in place.
type DocumentError struct {
	Text   []byte
	Faults scenario.Faults
}

func (e *DocumentError) Error() string { return e.Faults.Error() }

func (e *DocumentError) Unwrap() error { return e.Faults }

func inDocument(text []byte, err error) error {
	return &DocumentError{text, scenario.Located(err, text)}
}

var (
	// jsonOpening allows comments, so that the refusal can name them.
	jsonOpening = regexp.MustCompile(`^(?:(?://[^\n]*\n|#[^\n]*\n|/\*(?:[^*]|\*+[^*/])*\*+/)\s*)*(?:\{|\[\s*(?:[\[\]{"\d]|$))`)
	// sketchOpening is the one other thing that starts with a brace: {a b} -> c.
	sketchOpening = regexp.MustCompile(`^[^{]*\{[^{}:]*\}\s*(?:-+>|→)`)
)

func isJSON(text []byte) bool {
	return jsonOpening.Match(opening(text)) && !sketchOpening.Match(opening(text))
}

// present notes that a field is there, without keeping its value.
type present struct{ found, isObject bool }

func (p *present) UnmarshalJSON(value []byte) error {
	*p = present{true, value[0] == '{'}
	return nil
}

// readJSON tells the JSON formats apart by their top-level fields.
func (o Options) readJSON(name string, text []byte) (*Imported, error) {
	if err := scenario.CheckSyntax(text); err != nil {
		if bytes.Contains(text, []byte(`"workflows"`)) {
			return nil, inDocument(text, err)
		}
		return nil, err
	}
	var has struct {
		Workflows, Platform, Version, Machines, Sites, Tasks, Placements, Workflow, SchemaVersion present
		TaskGraph                                                                                 present `json:"task_graph"`
	}
	if json.Unmarshal(text, &has) != nil {
		return nil, errUnknownJSON
	}
	switch {
	case has.Placements.found:
		return nil, errors.New("this is a result, not a scenario; import the scenario that it came from, or check it with fogpath check")
	case has.TaskGraph.found:
		return readSAGA(name, text)
	case has.Workflows.found || has.Platform.found:
		return readScenario(text)
	case has.Workflow.isObject || has.SchemaVersion.found:
		return o.readWfFormat(name, text)
	case has.Tasks.found:
		return readBareWorkflow(name, text)
	case has.Machines.found || has.Sites.found:
		return readProfile(text)
	case has.Version.found || has.Workflow.found:
		return readScenario(text)
	}
	return nil, errUnknownJSON
}

var errUnknownJSON = errors.New(`this JSON is not a scenario ("workflows"), a hardware profile ("machines"), WfFormat ("workflow") or SAGA ("task_graph")`)

// hasOverlongList reports whether a list has more entries than there may be
// edges, or all together have far more objects than any real file of the largest
// size. It runs first, as short entries decode to many times their size.
func hasOverlongList(text []byte) bool {
	const mostContainers = 3 * scenario.MaxEdges
	var commas [scenario.MaxNesting + 1]int
	depth, containers, inString := 0, 0, false
	for at := 0; at < len(text); at++ {
		switch c := text[at]; {
		case c == '\\':
			at++
		case c == '"':
			inString = !inString
		case inString:
		case c == '[' || c == '{':
			if containers++; containers > mostContainers {
				return true
			}
			depth++
			commas[depth] = 0
		case c == ']' || c == '}':
			depth--
		case c == ',':
			if commas[depth]++; commas[depth] == scenario.MaxEdges {
				return true
			}
		}
	}
	return false
}

// decodeJSON reads another program's JSON, whose syntax has been checked.
// Unknown fields are that program's business.
func decodeJSON(text []byte, into any) error {
	if len(text) > scenario.MaxEdges && hasOverlongList(text) {
		return fmt.Errorf("its lists have more entries than the limits of %d tasks and %d edges allow", scenario.MaxTasks, scenario.MaxEdges)
	}
	err := json.Unmarshal(text, into)
	mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err)
	if !ok {
		return err
	}
	wanted := "an object"
	switch mismatch.Type.Kind() {
	case reflect.Float64:
		wanted = "a number, without quotes"
	case reflect.String:
		wanted = "text"
	case reflect.Slice:
		wanted = "a list"
	}
	return faultAt(lineAt(text, int(mismatch.Offset)), "%s should be %s", fieldBefore(text, int(mismatch.Offset)), wanted)
}

var fieldName = regexp.MustCompile(`("\w+")\s*:`)

// fieldBefore names a value as the file does; the decoder gives only Go's name for it.
func fieldBefore(text []byte, offset int) string {
	const reach = 200
	offset = min(offset, len(text))
	fields := fieldName.FindAllSubmatch(text[max(0, offset-reach):offset], -1)
	if fields == nil {
		return "a value"
	}
	return "the value after " + string(fields[len(fields)-1][1])
}

// identifier is a name, which programs also write as a bare number.
type identifier string

func (id *identifier) UnmarshalJSON(value []byte) error {
	switch {
	case value[0] == '"' && bytes.IndexByte(value, '\\') < 0:
		*id = identifier(value[1 : len(value)-1])
	case value[0] == '"' || value[0] == 'n':
		return json.Unmarshal(value, (*string)(id))
	case value[0] == '{' || value[0] == '[':
		return fmt.Errorf("a name should be text, not %s", quoted(string(value)))
	default:
		*id = identifier(value)
	}
	return nil
}
