package lesson

import (
	"embed"

	"fogpath/core/scenario"
)

//go:embed course/*.json
var courseFiles embed.FS

// Course is the built-in lessons, in order. Each is a scenario with an exercise,
// whose notes say in a line what it teaches.
func Course() []*scenario.Scenario {
	// The files are compiled in, and a test answers every one.
	entries, _ := courseFiles.ReadDir("course")
	lessons := make([]*scenario.Scenario, len(entries))
	for i, entry := range entries {
		text, _ := courseFiles.ReadFile("course/" + entry.Name())
		lessons[i], _ = scenario.Parse(text)
	}
	return lessons
}
