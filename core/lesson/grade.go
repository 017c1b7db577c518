package lesson

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"fogpath/core/formats"
	"fogpath/core/plan"
	"fogpath/core/scenario"
)

// Mark is one submission's row. Points is nil if it could not be marked.
type Mark struct {
	Student string    `json:"student"`
	Source  string    `json:"source"`
	Total   float64   `json:"total"`
	Points  []float64 `json:"points"`
	Notes   []string  `json:"notes"`
}

// Grader marks submissions against the teacher's own copy of an exercise.
type Grader struct {
	exercise *scenario.Scenario
	id       string
	memo     Memo
	// sources says where each name was first seen.
	sources map[string]string
}

// NewGrader takes the exercise as it was shared, which must compile.
func NewGrader(exercise *scenario.Scenario) (g *Grader, err error) {
	switch {
	case exercise.Exercise == nil:
		return nil, errors.New("this scenario has no exercise to mark against")
	case exercise.Attempt != nil:
		return nil, errors.New("this copy of the exercise has been started, so it is a student's; mark against the link or file that you shared")
	}
	g = &Grader{exercise: exercise, sources: map[string]string{}}
	if _, err = Open(exercise, &g.memo); err == nil {
		g.id, err = ID(exercise)
	}
	return g, err
}

// Mark takes from a submission only the student's name, the answers and the parts
// that the teacher left unlocked. All else is rebuilt from the teacher's copy.
func (g *Grader) Mark(submission Submission) Mark {
	mark := Mark{Source: submission.Source, Notes: []string{}}
	given, err := submission.Read()
	if err == nil {
		err = g.mark(&mark, given)
	}
	if err != nil {
		mark.Notes = append(mark.Notes, "Not marked: "+scenario.Located(err, nil)[0].Error()+".")
	}
	return mark
}

func (g *Grader) mark(mark *Mark, given *scenario.Scenario) error {
	if given.Attempt == nil {
		return errors.New("it holds no answers")
	}
	mark.Student = given.Attempt.Student
	if given.Attempt.Exercise != g.id {
		return errors.New("it answers another exercise, or another version of this one")
	}
	own, err := Start(g.exercise, mark.Student, &g.memo)
	if err != nil {
		return err
	}
	mark.Notes = append(mark.Notes, tampering(own, given)...)
	if err := adopt(own, given); err != nil {
		return err
	}
	d, err := Open(own, &g.memo)
	if err != nil {
		return err
	}
	if shop, sells := d.questions[d.current()].(*hardware); sells {
		own.Platform = shop.platform(shop.boughtIn(given))
	}
	for i, points := range d.points() {
		mark.Points, mark.Total = append(mark.Points, hundredths(points)), mark.Total+points
		if d.stored(i).Revealed {
			mark.Notes = append(mark.Notes, fmt.Sprintf("Looked at the answer to question %d.", i+1))
		}
	}
	mark.Total = hundredths(mark.Total)
	name := sameName(mark.Student)
	if first, seen := g.sources[name]; name == "" {
		mark.Notes = append(mark.Notes, "No name was given.")
	} else if seen {
		mark.Notes = append(mark.Notes, "The same name is in "+first+".")
	} else {
		g.sources[name] = mark.Source
	}
	return nil
}

func hundredths(value float64) float64 { return math.Round(value*100) / 100 }

// tampering says which locked parts differ from the student's true copy.
func tampering(own, given *scenario.Scenario) []string {
	copied := *given
	if copied.Attempt = own.Attempt; copied.Exercise == nil {
		copied.Exercise = &scenario.Exercise{}
	}
	_, names := copied.Changed(own.Exercise.Seal)
	if names == nil {
		return nil
	}
	return []string{"Changed " + plan.List(len(names), func(i int) string { return names[i] }) + "; marked against your copy."}
}

// adopt copies the answers, and whatever is unlocked, into the student's true copy.
func adopt(own, given *scenario.Scenario) error {
	e := own.Exercise
	own.Attempt.Answers, own.Schedule = given.Attempt.Answers, given.Schedule
	own.Attempt.Question = min(max(0, given.Attempt.Question), len(e.Questions)-1)
	if !e.Locks(scenario.LockPlatform) {
		own.Platform = given.Platform
	}
	if e.Locks(scenario.LockWorkflows) && e.Locks(scenario.LockDeadlines) {
		return nil
	}
	set, _, _ := own.ExpandWorkflows()
	changed, _, faults := given.ExpandWorkflows()
	if faults != nil {
		return faults
	}
	graphs, deadlines := changed, changed
	if e.Locks(scenario.LockWorkflows) {
		graphs = set
	} else if e.Locks(scenario.LockDeadlines) {
		deadlines = set
	}
	if len(graphs) != len(deadlines) {
		return errors.New("it has another number of workflows")
	}
	own.Workflows = slices.Clone(graphs)
	for w := range own.Workflows {
		own.Workflows[w].Deadline = deadlines[w].Deadline
	}
	return nil
}

// CSV is the marks for a spreadsheet.
func (g *Grader) CSV(marks []Mark) []byte {
	var table formats.CSV
	questions := len(g.exercise.Exercise.Questions)
	heading := []any{"student", "total", "outOf"}
	for i := range questions {
		heading = append(heading, fmt.Sprint("q", i+1))
	}
	table.Row(append(heading, "source", "notes")...)
	for _, mark := range marks {
		row := slices.Concat([]any{mark.Student, nil, outOf(g.exercise.Exercise)}, make([]any, questions), []any{mark.Source, strings.Join(mark.Notes, " ")})
		for i, points := range mark.Points {
			row[1], row[3+i] = mark.Total, points
		}
		table.Row(row...)
	}
	return table.Bytes()
}
