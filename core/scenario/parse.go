package scenario

import (
	"errors"
	"fmt"
	"reflect"

	"github.com/goccy/go-json"

	"fogpath/core/model"
)

// Parse reads a scenario's JSON, checking its shape but not its meaning.
// Every error is Faults.
func Parse(text []byte) (*Scenario, error) {
	s, faults := parseScenario(text)
	if faults != nil {
		return nil, faults
	}
	return s, nil
}

// Decode reads JSON as strictly as a scenario: unknown fields, repeated fields
// and values of the wrong kind are all reported, as Faults.
func Decode[T any](text []byte) (*T, error) {
	value := new(T)
	if faults, _ := decode(text, value, nil); faults != nil {
		return nil, faults
	}
	return value, nil
}

// Load reads and compiles a scenario, and reports all its faults at once, each
// with its place in the text.
func Load(text []byte) (*Scenario, *model.Problem, error) {
	s, faults := parseScenario(text)
	if s == nil {
		return nil, nil, faults
	}
	problem, err := s.Compile()
	if faults = append(faults, Located(err, text)...); faults != nil {
		return nil, nil, faults
	}
	return s, problem, nil
}

// parseScenario returns the scenario even with faults, if those still let it be read.
func parseScenario(text []byte) (*Scenario, Faults) {
	s := &Scenario{}
	faults, decoded := decode(text, s, s.reserve)
	version := s.Version
	if header := (struct{ Version int }{}); !decoded && faults[0].Path != "" && !TooManyEntries(faults) && json.Unmarshal(text, &header) == nil {
		version = header.Version
	}
	switch {
	case version > Version:
		// A newer format's fields are not misspellings, so the version is all there is to say.
		return nil, Located(newerVersion(version), text)
	case !decoded:
		return nil, faults
	}
	return s, faults
}

func newerVersion(version int) Faults {
	return Faults{{Path: "version", Message: fmt.Sprintf("this scenario is in format version %d, and this Fogpath reads up to version %d; open it in a newer Fogpath", version, Version)}}
}

// reserve makes room for a workflow's tasks or edges. The decoder fills that,
// where it would grow a list to several times its size.
func (s *Scenario) reserve(path []pathStep, length int) {
	if len(path) != 3 || string(path[0].key) != "workflows" {
		return
	}
	for len(s.Workflows) <= path[1].index {
		s.Workflows = append(s.Workflows, Workflow{})
	}
	switch w := &s.Workflows[path[1].index]; string(path[2].key) {
	case "tasks":
		w.Tasks = make([]Task, 0, length)
	case "edges":
		w.Edges = make([]Edge, 0, length)
	}
}

// decode reads good text in two passes. Only text with a fault has its syntax
// checked apart, as bad syntax is then all that is worth telling.
func decode(text []byte, into any, listed func([]pathStep, int)) (faults Faults, decoded bool) {
	if len(text) > MaxBytes {
		return syntaxFaults(text), false
	}
	faults, decodable := checkShape(text, reflect.TypeOf(into), listed)
	if TooManyEntries(faults) {
		return faults, false
	}
	if faults != nil {
		if broken := syntaxFaults(text); broken != nil {
			return broken, false
		}
		return faults, decodable && json.Unmarshal(text, into) == nil
	}
	if err := json.Unmarshal(text, into); err != nil {
		if faults = syntaxFaults(text); faults == nil {
			faults = Faults{{Message: err.Error()}}
		}
	}
	return faults, faults == nil
}

// TooManyEntries reports whether a text was refused unread, for a list past its
// limit. Such a text is of no use in an editor.
func TooManyEntries(err error) bool {
	faults, _ := errors.AsType[Faults](err)
	return len(faults) > 0 && faults[0].tooManyEntries
}
