package scenario

import "embed"

//go:embed examples/*.json
var exampleFiles embed.FS

// Example is a ready-made scenario.
type Example struct {
	ID    string `json:"id"`
	Title string `json:"title"`
	// Text is the document, laid out for reading.
	Text []byte `json:"-"`
}

// Examples lists the ready-made scenarios in menu order. The page opens on the first.
func Examples() []Example {
	examples := []Example{
		{ID: "camera", Title: "Traffic camera"},
		{ID: "nine-task", Title: "IC-PCP's nine tasks"},
		{ID: "heft-paper", Title: "HEFT's ten tasks"},
		{ID: "peft-paper", Title: "PEFT's ten tasks"},
		{ID: "montage", Title: "Montage, 100 tasks"},
		{ID: "ligo", Title: "LIGO under a deadline"},
		{ID: "saas-montage", Title: "Montage as a service"},
		{ID: "quiet-fog", Title: "A quiet fog"},
		{ID: "rush-hour", Title: "Rush hour"},
		{ID: "overload", Title: "Overload"},
		{ID: "fog-failure", Title: "A fog node fails"},
		{ID: "moving-path", Title: "A critical path that moves"},
	}
	for i := range examples {
		// The files are compiled in, and a test loads every one.
		examples[i].Text, _ = exampleFiles.ReadFile("examples/" + examples[i].ID + ".json")
	}
	return examples
}
