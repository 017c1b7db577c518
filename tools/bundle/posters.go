package main

import (
	"fmt"

	"fogpath/core/engine"
	"fogpath/core/scenario"
	"fogpath/render/svg"
	"fogpath/render/view"
)

// posterSizes are the canvas's on a laptop and on a phone.
var posterSizes = map[string]svg.Options{
	"wide":   {Width: 988, Height: 612},
	"narrow": {Width: 390, Height: 620},
}

// posters draws the opening example, for the page to show while its modules download.
func posters() (files, error) {
	s, problem, err := scenario.Load(scenario.Examples()[0].Text)
	if err != nil {
		return nil, err
	}
	run, err := engine.Schedule(s, problem, engine.Options{})
	if err != nil {
		return nil, err
	}
	v := view.Build(run.Algorithm.Name, run.Problem, run.Schedule, run.Report)
	drawn := files{}
	for size, options := range posterSizes {
		for _, theme := range []string{"light", "dark"} {
			options.Dark = theme == "dark"
			picture, err := svg.Render(v, options)
			if err == nil {
				drawn[fmt.Sprintf("poster-%s-%s.svg", size, theme)], err = minified(".svg", picture)
			}
			if err != nil {
				return nil, err
			}
		}
	}
	return drawn, nil
}
