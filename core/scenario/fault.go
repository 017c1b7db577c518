package scenario

import (
	"fmt"
	"strings"
)

// Fault is one thing wrong with a document.
type Fault struct {
	// Path is where, such as workflows[0].tasks[2].work.
	Path    string `json:"path,omitempty"`
	Message string `json:"message"`
	// Line and Column count from 1, in characters; 0 when the scenario was not
	// read from text. EndLine and EndColumn are just past the text to mark.
	Line      int `json:"line,omitempty"`
	Column    int `json:"column,omitempty"`
	EndLine   int `json:"endLine,omitempty"`
	EndColumn int `json:"endColumn,omitempty"`

	tooManyEntries bool
}

func (f Fault) Error() string {
	text := f.Message
	if f.Path != "" {
		text = f.Path + ": " + text
	}
	if f.Line > 0 {
		text = fmt.Sprintf("line %d, column %d: %s", f.Line, f.Column, text)
	}
	return text
}

// Faults is all that is wrong with a document, as one error.
type Faults []Fault

// maxFaults keeps a wholly wrong file from producing a million messages.
const maxFaults = 100

func (faults Faults) Error() string {
	lines := make([]string, len(faults))
	for i, fault := range faults {
		lines[i] = fault.Error()
	}
	return strings.Join(lines, "\n")
}

// Add records a fault at a path.
func (faults *Faults) Add(path, format string, args ...any) {
	switch {
	case len(*faults) < maxFaults:
		*faults = append(*faults, Fault{Path: abridged(path), Message: abridged(fmt.Sprintf(format, args...))})
	case len(*faults) == maxFaults:
		*faults = append(*faults, Fault{Message: fmt.Sprintf("there are more faults; these are the first %d", maxFaults)})
	}
}

// full reports whether further faults would go untold.
func (faults Faults) full() bool { return len(faults) > maxFaults }

// abridged leaves out the middle of a text that quotes far too much of the input.
func abridged(text string) string {
	const kept = 1000
	if len(text) <= 2*kept {
		return text
	}
	return strings.ToValidUTF8(text[:kept]+"…"+text[len(text)-kept:], "")
}

// Err is the faults as an error, or nil when there are none.
func (faults Faults) Err() error {
	if len(faults) == 0 {
		return nil
	}
	return faults
}
