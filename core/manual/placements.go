package manual

import (
	"bytes"
	"regexp"

	"fogpath/core/formats"
	"fogpath/core/model"
	"fogpath/core/scenario"
	"fogpath/core/verify"
)

var (
	placementsKey   = regexp.MustCompile(`^"placements"\s*:\s*\[`)
	placementFields = []*regexp.Regexp{regexp.MustCompile(`(?i)\btask\b`), regexp.MustCompile(`(?i)\bmachine\b`), regexp.MustCompile(`(?i)\bstart\b`)}
)

// IsPlacements tells a program's placements from the files that make a scenario:
// a result's JSON, or a list or table whose first entry or header names their fields.
func IsPlacements(data []byte) bool {
	const mostSearched = 1000
	data = bytes.TrimLeft(data, "\ufeff \t\r\n")
	end := "\n"
	switch {
	case bytes.HasPrefix(data, []byte("{")):
		key := bytes.LastIndex(data, []byte(`"placements"`))
		return key >= 0 && placementsKey.Match(data[key:])
	case bytes.HasPrefix(data, []byte("[")):
		end = "}"
	case bytes.HasPrefix(data, []byte("<")):
		return false
	}
	head, _, _ := bytes.Cut(data[:min(len(data), mostSearched)], []byte(end))
	for _, field := range placementFields {
		if !field.Match(head) {
			return false
		}
	}
	return !bytes.ContainsAny(head, "#>")
}

// FromPlacements checks a program's placements, and gives the hand-made schedule with their times.
func FromPlacements(problem *model.Problem, data []byte) ([]scenario.Lane, error) {
	schedule, err := formats.ReadPlacements(problem, data)
	if err != nil {
		return nil, err
	}
	if _, err := verify.Check(problem, schedule); err != nil {
		return nil, err
	}
	board, err := From(problem, schedule)
	if err != nil {
		return nil, err
	}
	return board.Write(), nil
}
