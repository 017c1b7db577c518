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

// ParsePlatform reads a hardware profile: a platform on its own.
func ParsePlatform(text []byte) (*Platform, error) { return Decode[Platform](text) }

// Decode reads JSON as strictly as a scenario: unknown fields, repeated fields
// and values of the wrong kind are all reported, as Faults.
func Decode[T any](text []byte) (*T, error) {
	value, faults := decode[T](text)
	if faults != nil {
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

// Located turns any error about a scenario into Faults, placed in its text
// where they have a path.
func Located(err error, text []byte) Faults {
	var faults Faults
	switch {
	case err == nil:
		return nil
	case !errors.As(err, &faults):
		return Faults{{Message: err.Error()}}
	case faults[0].Line == 0 && faults[0].Path != "" && CheckSyntax(text) == nil:
		faults.Locate(text)
	}
	return faults
}

func parseScenario(text []byte) (*Scenario, Faults) {
	s, faults := decode[Scenario](text)
	version := 0
	if s != nil {
		version = s.Version
	} else if header := (struct{ Version int }{}); faults[0].Path != "" && json.Unmarshal(text, &header) == nil {
		version = header.Version
	}
	// A newer format's fields are not misspellings, so the version is all there is to say.
	if version > Version {
		return nil, Located(newerVersion(version), text)
	}
	return s, faults
}

func newerVersion(version int) Faults {
	return Faults{{Path: "version", Message: fmt.Sprintf("this scenario is in format version %d, and this Fogpath reads up to version %d; open it in a newer Fogpath", version, Version)}}
}

// decode returns the value even with faults, if those still let it be read.
func decode[T any](text []byte) (*T, Faults) {
	var faults Faults
	if errors.As(CheckSyntax(text), &faults) {
		return nil, faults
	}
	faults, decodable := checkShape(text, reflect.TypeFor[T]())
	if !decodable {
		return nil, faults
	}
	value := new(T)
	if err := json.Unmarshal(text, value); err != nil {
		if faults == nil {
			faults = Faults{{Message: err.Error()}}
		}
		return nil, faults
	}
	return value, faults
}
