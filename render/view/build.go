package view

import (
	"fogpath/core/model"
	"fogpath/core/trace"
	"fogpath/core/verify"
)

// Build lays out the workflows and flattens a schedule that has passed the
// checker. The title names the result, usually by its algorithm.
func Build(title string, problem *model.Problem, schedule *model.Schedule, report *verify.Report) *View {
	return &View{Title: title}
}

// BuildStep flattens one decision of the run that the view was built from.
func (v *View) BuildStep(problem *model.Problem, state trace.State) *Step {
	return &Step{}
}
