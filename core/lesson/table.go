package lesson

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"fogpath/core/engine"
	"fogpath/core/model"
	"fogpath/core/scenario"
	"fogpath/core/trace"
)

// table asks for figures of the algorithm's task table, as it stands before a decision.
type table struct {
	desk     *Desk
	asked    *scenario.Question
	run      *engine.Run
	workflow *model.Workflow
	// step is the decision's place in the trace, and values the table just before it.
	step    int
	values  [][]float64
	columns []int
	// blanks are in the order in which they can be worked out.
	blanks []blank
}

type blank struct{ task, column int }

// backwardColumns are worked out from the last task to the first.
var backwardColumns = []string{"rank_u", "LFT"}

func newTable(d *Desk, asked *scenario.Question) (*table, error) {
	run, step, err := d.decisionStep(asked.Algorithm, max(1, asked.Decision))
	if err != nil {
		return nil, err
	}
	q := &table{desk: d, asked: asked, run: run, workflow: d.problem.Workflows[0], step: step, values: valuesBefore(run, step)}
	tasks, err := q.askedTasks()
	if err != nil {
		return nil, err
	}
	known := filledColumns(run, q.values)
	for _, name := range asked.Columns {
		if !slices.Contains(known, name) {
			return nil, fmt.Errorf("%s has no column %q at that point%s", run.Algorithm.Name, name, scenario.Suggest(name, known))
		}
		column := slices.IndexFunc(run.Trace.Columns, func(c trace.Column) bool { return c.Name == name })
		if slices.Contains(q.columns, column) {
			return nil, fmt.Errorf("the column %q is listed twice", name)
		}
		q.columns = append(q.columns, column)
		order := slices.Clone(tasks)
		if slices.Contains(backwardColumns, name) {
			slices.Reverse(order)
		}
		for _, t := range order {
			if isFigure(q.values[column][t]) {
				q.blanks = append(q.blanks, blank{t, column})
			}
		}
	}
	if len(q.blanks) == 0 {
		return nil, fmt.Errorf("%s has no figures for those tasks at that point", run.Algorithm.Name)
	}
	return q, nil
}

func (q *table) askedTasks() ([]int, error) {
	if len(q.asked.Tasks) == 0 {
		return q.workflow.Order, nil
	}
	ids := taskIDs(q.workflow, q.workflow.Order)
	for _, id := range q.asked.Tasks {
		if !slices.Contains(ids, id) {
			return nil, fmt.Errorf("unknown task %q%s", id, scenario.Suggest(id, ids))
		}
	}
	return taskIndexes(q.workflow, q.asked.Tasks), nil
}

func valuesBefore(run *engine.Run, step int) [][]float64 {
	if step == 0 {
		return nil
	}
	return run.Trace.At(run.Problem, step-1).Values
}

func isFigure(value float64) bool { return !math.IsNaN(value) && !math.IsInf(value, 0) }

func filledColumns(run *engine.Run, values [][]float64) (names []string) {
	for column := range values {
		if slices.ContainsFunc(values[column], isFigure) {
			names = append(names, run.Trace.Columns[column].Name)
		}
	}
	return names
}

// harmless stops before the first step that gives a blank its final figure.
func (q *table) harmless() int {
	unwritten := map[blank]bool{}
	for _, b := range q.blanks {
		unwritten[b] = true
	}
	step := q.step
	for len(unwritten) > 0 {
		step--
		for _, cell := range q.run.Trace.Steps[step].Cells {
			delete(unwritten, blank{int(cell.Task), int(cell.Column)})
		}
	}
	return step
}

func (q *table) typed(answer scenario.Answer, b blank) string {
	return strings.TrimSpace(answer.Cells[q.workflow.Tasks[b.task].ID][q.run.Trace.Columns[b.column].Name])
}

// readFigure takes a decimal comma too, and a trailing unit.
func readFigure(text string) (float64, bool) {
	value, err := strconv.ParseFloat(strings.Replace(strings.TrimSpace(strings.TrimSuffix(text, "s")), ",", ".", 1), 64)
	return value, err == nil && isFigure(value)
}

// closeEnough allows rounding to one decimal, and for small figures to two digits.
func closeEnough(text string, want float64) bool {
	value, readable := readFigure(text)
	return readable && math.Abs(value-want) <= min(0.05, 0.05*math.Abs(want))+1e-6
}

func (q *table) isRight(answer scenario.Answer, b blank) bool {
	return closeEnough(q.typed(answer, b), q.values[b.column][b.task])
}

func (q *table) mark(answer scenario.Answer) verdict {
	mistakes := slices.DeleteFunc(slices.Clone(q.blanks), func(b blank) bool { return q.isRight(answer, b) })
	if len(mistakes) == 0 {
		return right("Every figure is the one that %s works with.", q.run.Algorithm.Name)
	}
	good := len(q.blanks) - len(mistakes)
	v := wrong(float64(good)/float64(len(q.blanks)), "%d of %d right.", good, len(q.blanks))
	v.feedback = append(v.feedback, q.diagnose(q.typed(answer, mistakes[0]), mistakes[0]))
	return v
}

func (q *table) diagnose(typed string, b blank) string {
	name := fmt.Sprintf("The %s of %s", q.run.Trace.Columns[b.column].Name, q.workflow.Tasks[b.task].ID)
	value, readable := readFigure(typed)
	switch {
	case typed == "":
		return name + " is still empty. Work it out next."
	case !readable:
		return name + " is not a number."
	case closeEnough(typed, q.withoutData(b)):
		return name + " leaves out the time to send data along the arrows."
	case value < q.values[b.column][b.task]:
		return name + " is too low. Mend it first, as other figures may follow from it."
	}
	return name + " is too high. Mend it first, as other figures may follow from it."
}

// withoutData is the figure that the algorithm would have if no edge carried data, or NaN.
func (q *table) withoutData(b blank) float64 {
	s := *q.desk.base
	s.Workflows = slices.Clone(s.Workflows)
	w := &s.Workflows[0]
	w.Edges = slices.Clone(w.Edges)
	for i := range w.Edges {
		w.Edges[i].Data = 0
	}
	dataless, err := newRunner(&s, q.desk.memo)
	// Later tables rest on decisions, which would differ too.
	if err != nil || q.asked.Decision > 1 {
		return math.NaN()
	}
	run, step, err := dataless.decisionStep(q.asked.Algorithm, 1)
	if err != nil || step == 0 || !slices.Equal(run.Trace.Columns, q.run.Trace.Columns) {
		return math.NaN()
	}
	return valuesBefore(run, step)[b.column][b.task]
}

func (q *table) solve() (scenario.Answer, error) {
	answer := scenario.Answer{}
	for _, b := range q.blanks {
		setCell(&answer, q.workflow.Tasks[b.task].ID, q.run.Trace.Columns[b.column].Name, strconv.FormatFloat(q.values[b.column][b.task], 'g', -1, 64))
	}
	return answer, nil
}

func (q *table) show(page *Page, answer scenario.Answer) {
	when := "before it places any task"
	if n := q.asked.Decision; n > 1 {
		when = "after " + model.Counted(n-1, "decision")
		page.Context = lastDecision(q.run, q.step)
	}
	page.Ask = fmt.Sprintf("Fill in the figures that %s has %s. One decimal is enough.", q.run.Algorithm.Name, when)
	page.showGraph(emptyPlan(q.desk.problem), q.run.Algorithm.NeedsDeadline && slices.Contains(filledColumns(q.run, q.values), "LFT"))
	page.Grid = &Grid{}
	for _, column := range q.columns {
		page.Grid.Columns = append(page.Grid.Columns, q.run.Trace.Columns[column])
	}
	for t, task := range q.workflow.Tasks {
		row := GridRow{Name: task.ID}
		for _, column := range q.columns {
			row.Cells = append(row.Cells, q.cell(answer, blank{t, column}))
		}
		if slices.ContainsFunc(row.Cells, func(c GridCell) bool { return c.Blank || c.Text != "" }) {
			page.Grid.Rows = append(page.Grid.Rows, row)
		}
	}
	if answer.Revealed {
		page.Solution = "The right figures stand beside yours."
	}
}

func (q *table) cell(answer scenario.Answer, b blank) GridCell {
	value := q.values[b.column][b.task]
	switch {
	case !isFigure(value):
		return GridCell{}
	case !slices.Contains(q.blanks, b):
		return GridCell{Text: model.Number(value)}
	}
	cell := GridCell{Text: q.typed(answer, b), Blank: true}
	if (answer.Checked && cell.Text != "") || answer.Revealed {
		cell.Right = new(q.isRight(answer, b))
	}
	if answer.Revealed && !*cell.Right {
		cell.Solution = model.Number(value)
	}
	return cell
}
