package algo

import (
	"fmt"

	"fogpath/core/model"
	"fogpath/core/search"
	"fogpath/core/trace"
)

// explainSearch records where a search began, the rounds that improved on that,
// and its result. A search has no reason for one task's place but the whole.
func explainSearch(to *trace.Trace, job search.Job, result *search.Result) {
	shown := model.NewSchedule(job.Problem)
	record := func(m search.Milestone, final bool, format string, args ...any) {
		for w, outcome := range m.Schedule.Workflows {
			step := trace.Step{Workflow: w, Text: fmt.Sprintf(format, args...), Decides: final}
			for t, at := range outcome.Placements {
				moved := at != shown.Workflows[w].Placements[t]
				if moved {
					step.Moves = append(step.Moves, trace.Move{Task: t, Placement: at})
				}
				if moved || final {
					step.Tasks = append(step.Tasks, t)
				}
			}
			if step.Tasks != nil {
				to.Steps, to.Entries = append(to.Steps, step), to.Entries+len(step.Moves)
			}
		}
		shown = m.Schedule
	}
	record(result.Start, false, "The search starts from the best published schedule, %s's, which %s.", result.Start.Source, describeGrade(result.Start.Grade))
	for _, m := range result.History {
		record(m, false, "By %s, it finds a schedule that %s.", m.Source, describeGrade(m.Grade))
	}
	verdict := "none that the search tried was better"
	if result.Optimal {
		verdict = "no schedule is better"
	}
	record(result.Milestone, true, "Every task keeps its place in the schedule that %s: %s.", describeGrade(result.Grade), verdict)
}

func describeGrade(g search.Grade) string {
	text := "finishes at " + model.Seconds(g.Makespan)
	if g.Late > 0 {
		text += " (" + model.Seconds(g.Late) + " late)"
	}
	if g.Cost > 0 {
		text += " and costs " + model.Number(g.Cost)
	}
	return text
}
