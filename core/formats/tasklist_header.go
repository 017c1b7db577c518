package formats

import (
	"slices"
	"strings"
)

// The headings of a task list's columns, likeliest first, as heading reduces them.
var (
	idHeadings   = []string{"id", "taskid", "activityid", "jobid", "nodeid", "task", "activity", "job", "node", "step", "code", "key", "no", "nr", "number"}
	nameHeadings = []string{"name", "taskname", "activityname", "jobname", "task", "activity", "job", "node", "step", "tasks", "title", "label"}

	durationHeadings = []string{"duration", "runtime", "executiontime", "exectime", "processingtime", "computationtime", "taskduration",
		"estimatedduration", "estimatedtime", "time", "work", "dur", "length", "estimate", "effort", "weight", "cost"}
	predecessorHeadings = []string{"predecessors", "predecessor", "immediatepredecessors", "immediatepredecessor", "predecessorids", "preds", "pred",
		"dependencies", "dependency", "dependson", "depends", "deps", "parents", "parent", "prerequisites", "prerequisite", "precededby", "requires", "after", "blockedby"}
	successorHeadings = []string{"successors", "successor", "immediatesuccessors", "children", "followedby"}
	kindHeadings      = []string{"kind", "type", "category"}
)

// taskColumns are where a task list keeps each field, or -1.
type taskColumns struct {
	// header has line 0, and no cells, when the list has none.
	header                                             row
	id, name, duration, predecessors, successors, kind int
	unit                                               *timeUnit
}

// findTaskList looks for a header that names the tasks and at least their
// durations or their order. The row that names most wins, so that a line such
// as "Job, Time" above the table is not taken for it.
func findTaskList(text []byte) (t table, best taskColumns, ok bool) {
	t, ok = findTable(text, func(head []row) bool {
		most := 0
		for _, r := range head {
			columns := columnsOf(r)
			if named := min(1, columns.duration+1) + min(1, max(columns.predecessors, columns.successors)+1); columns.id >= 0 && named > most {
				best, most = columns, named
			}
		}
		return most > 0
	})
	return t, best, ok
}

func columnsOf(header row) taskColumns {
	c := taskColumns{
		header: header, id: header.column(idHeadings...), name: header.column(nameHeadings...), kind: header.column(kindHeadings...),
		predecessors: header.column(predecessorHeadings...), successors: header.column(successorHeadings...),
	}
	if hash := slices.Index(header.cells, "#"); hash >= 0 && (c.id < 0 || c.id == c.name) {
		c.id = hash
	}
	if c.id < 0 || c.id == c.name {
		c.id, c.name = c.name, -1
	}
	if c.duration = header.column(durationHeadings...); c.duration >= 0 {
		_, unit := heading(header.cell(c.duration))
		c.unit = unitNamed(strings.TrimPrefix(unit, "in "))
		return c
	}
	for column := range header.cells {
		if c.unit = unitInHeading(header.cell(column)); c.unit != nil {
			c.duration = column
			break
		}
	}
	return c
}

// unitInHeading finds the unit in duration_s, "Time in hours" and "Days".
func unitInHeading(title string) *timeUnit {
	name, _ := heading(title)
	for _, prefix := range durationHeadings {
		if rest, found := strings.CutPrefix(name, prefix); found {
			if unit := unitNamed(strings.TrimPrefix(rest, "in")); unit != nil {
				return unit
			}
		}
	}
	if len(name) < len("days") || !strings.HasSuffix(name, "s") {
		return nil
	}
	return unitNamed(name)
}

// findBareTaskList looks for cells pasted without their header: id, duration
// and predecessors, of which the first task has none.
func findBareTaskList(text []byte) (t table, columns taskColumns, ok bool) {
	t, ok = findTable(text, func(head []row) bool {
		if len(head) < 2 || len(head[0].cells) > 3 || !isNothing(head[0].cell(2)) {
			return false
		}
		return !slices.ContainsFunc(head, func(r row) bool {
			amount, _ := splitUnit(r.cell(1))
			return r.cell(0) == "" || isSketch([]byte(r.cell(0))) || !isNumeric(amount)
		})
	})
	return t, taskColumns{id: 0, name: -1, duration: 1, predecessors: 2, successors: -1, kind: -1}, ok
}

// unread are the headings of the columns that mean nothing here.
func (c taskColumns) unread() (titles []string) {
	for column := range c.header.cells {
		if title := c.header.cell(column); title != "" && !slices.Contains([]int{c.id, c.name, c.duration, c.predecessors, c.successors, c.kind}, column) {
			titles = append(titles, quoted(title))
		}
	}
	return titles
}
