package formats

import (
	"bytes"
	"cmp"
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
	if scenario.TooManyEntries(err) {
		return err
	}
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

// readJSON tells the JSON formats apart by their top-level fields.
func (o Options) readJSON(name string, text []byte) (*Imported, error) {
	outline := outlineOf(text)
	switch has := outline.has; {
	case has("placements"):
		return nil, errors.New("this is a result, not a scenario; import the scenario that it came from, or check it with fogpath check")
	case has("task_graph"):
		return readSAGA(name, text, outline)
	case has("workflows") || has("platform"):
		return readScenario(text)
	case outline.fields["workflow"] == '{' || has("schemaversion"):
		return o.readWfFormat(name, text, outline)
	case has("tasks"):
		return readBareWorkflow(name, text)
	case has("machines") || has("sites"):
		return readProfile(text)
	case has("version") || has("workflow"):
		return readScenario(text)
	case outline.overfull != nil:
		return nil, outline.overfull
	}
	err := scenario.CheckSyntax(text)
	if err != nil && bytes.Contains(text, []byte(`"workflows"`)) {
		return nil, inDocument(text, err)
	}
	return nil, cmp.Or(err, errUnknownJSON)
}

var errUnknownJSON = errors.New(`this JSON is not a scenario ("workflows"), a hardware profile ("machines"), WfFormat ("workflow") or SAGA ("task_graph")`)

// decodeJSON reads another program's JSON. Unknown fields are that program's business.
func decodeJSON(text []byte, outline jsonOutline, into any) error {
	if outline.overfull != nil {
		return outline.overfull
	}
	if err := scenario.CheckSyntax(text); err != nil {
		return err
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
