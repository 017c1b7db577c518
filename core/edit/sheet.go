package edit

import (
	"fmt"
	"slices"
	"strings"

	"fogpath/core/model"
	"fogpath/core/scenario"
)

// matrixColumns is the most machines that a matrix shows at a time.
const matrixColumns = 12

// Window is the part of a table that a form shows.
type Window struct {
	Table    Table `json:"table"`
	Workflow int   `json:"workflow"`
	// First and Count are the rows in sight, and Chosen one more, wherever it is.
	First  int `json:"first"`
	Count  int `json:"count"`
	Chosen int `json:"chosen"`
	// FirstMachine is where the columns of a matrix start.
	FirstMachine int `json:"firstMachine"`
}

// Sheet is what a Window shows. Positions past the end are brought back within it.
type Sheet struct {
	Columns []Field `json:"columns"`
	Details []Field `json:"details"`
	Total   int     `json:"total"`
	Rows    []Row   `json:"rows"`
	Chosen  *Row    `json:"chosen"`
	// Workflow is the one on show, and Workflows their number.
	Workflow     int    `json:"workflow"`
	WorkflowName string `json:"workflowName"`
	Workflows    int    `json:"workflows"`
	// Machines is the number of a matrix's machines, and FirstMachine the first on show.
	Machines        int `json:"machines"`
	FirstMachine    int `json:"firstMachine"`
	MachinesAtATime int `json:"machinesAtATime"`
	// Generated says that the first edit will write the workflow out.
	Generated bool `json:"generated"`
	// Locked says that an exercise keeps rows from being added and deleted.
	Locked bool `json:"locked"`
	// Faults are those of the table as a whole.
	Faults []string `json:"faults,omitempty"`
}

// Row holds each field's text, by its name.
type Row struct {
	Index  int               `json:"index"`
	Title  string            `json:"title"`
	Values map[string]string `json:"values"`
	// Empty is what empty fields stand for, where that depends on the row.
	Empty  map[string]string `json:"empty"`
	Faults []FieldFault      `json:"faults,omitempty"`
}

// FieldFault is a fault in a field, or without one in the whole row.
type FieldFault struct {
	Field   string `json:"field"`
	Message string `json:"message"`
}

// reader fills in the rows of one sheet.
type reader struct {
	*editor
	table   Table
	fields  []Field
	parents map[string][]string
	// compiled and platform are nil unless the table is of times, and there are no faults.
	compiled *model.Workflow
	platform *model.Platform
	// path is the table's in the document, where the faults are.
	path   string
	faults scenario.Faults
}

// Read shows part of a table. It takes what compiling gave: the problem, or else
// the faults, each of which is shown where it lies.
func Read(s *scenario.Scenario, problem *model.Problem, faults scenario.Faults, window Window) (*Sheet, error) {
	entry, workflows := entryOf(s, window.Workflow)
	sheet, table := &Sheet{Rows: []Row{}, Workflow: within(window.Workflow, workflows), Workflows: workflows}, window.Table
	r := reader{editor: &editor{Scenario: new(*s)}, table: table, path: table.path(entry), faults: faults}
	if err := r.open(table, sheet.Workflow); err != nil {
		return nil, err
	}
	if r.workflow != nil {
		sheet.WorkflowName, sheet.Generated = r.workflow.ID, s.Workflows[entry].Generate != nil
	}
	l := r.layout(table)
	if table == Workflows && len(s.Workflows) > 0 {
		l.details = append(l.details, recipeFields(s.Workflows[within(window.Chosen, len(s.Workflows))].Generate)...)
	}
	sheet.Locked = isLocked(s, table, "")
	for _, fields := range [][]Field{l.columns, l.details} {
		for i := range fields {
			fields[i].Locked = isLocked(s, table, fields[i].Name)
		}
	}
	if sheet.Columns, sheet.Details = l.columns, l.details; table.isMatrix() {
		sheet.Machines, sheet.MachinesAtATime = len(l.columns)-1, matrixColumns
		sheet.FirstMachine = within(window.FirstMachine, sheet.Machines) / matrixColumns * matrixColumns
		shown := l.columns[1+sheet.FirstMachine:]
		sheet.Columns = slices.Concat(l.columns[:1], shown[:min(len(shown), matrixColumns)])
	}
	if r.fields = slices.Concat(sheet.Columns, sheet.Details); table == Tasks {
		r.parents = r.parentsByTask()
	}

	if table == Times && problem != nil {
		r.compiled, r.platform = problem.Workflows[sheet.Workflow], problem.Platform
	}

	sheet.Total = r.rows(table).Len()
	first := max(0, min(window.First, sheet.Total-window.Count))
	for i := first; i < min(sheet.Total, first+window.Count); i++ {
		sheet.Rows = append(sheet.Rows, r.row(i))
	}
	if sheet.Total > 0 {
		sheet.Chosen = new(r.row(within(window.Chosen, sheet.Total)))
	}
	for _, fault := range faults {
		if fault.Path == r.path && len(l.columns) > 0 {
			sheet.Faults = append(sheet.Faults, fault.Message)
		}
	}
	return sheet, nil
}

func within(index, count int) int { return max(0, min(index, count-1)) }

func (r *reader) row(index int) Row {
	item, _ := r.item(r.table, index)
	row := Row{Index: index, Title: r.title(r.table, index), Values: map[string]string{}, Empty: map[string]string{}}
	for _, field := range r.fields {
		row.Values[field.Name] = read(item, field.Name)
	}
	switch value := item.Addr().Interface().(type) {
	case *scenario.Task:
		r.describeTask(&row, value)
	case *scenario.Machine:
		if value.Billing == model.Service.String() {
			row.Empty["count"] = "unlimited"
		}
	case *scenario.Workflow:
		if g := value.Generate; g != nil && g.DeadlineFactor != nil {
			row.Empty["deadline"] = "by its size"
		}
	case *scenario.Event:
		row.Values[target] = value.Machine + value.Site
	}
	row.Faults = r.faultsIn(index)
	return row
}

func (r *reader) describeTask(row *Row, task *scenario.Task) {
	const mostNamed = 10
	parents := r.parents[task.ID]
	if row.Values[after] = joinNames(parents[:min(len(parents), mostNamed)]); len(parents) > mostNamed {
		row.Values[after] += fmt.Sprintf(" and %d more", len(parents)-mostNamed)
	}
	if r.compiled == nil {
		return
	}
	untimed := r.compiled.Tasks[row.Index]
	untimed.Times = nil
	for m := range r.platform.Machines {
		name := "times." + r.platform.Machines[m].ID
		if _, shown := row.Values[name]; !shown {
			continue
		}
		if row.Empty[name] = "never"; r.platform.RunTime(&untimed, m) < model.Inf {
			row.Empty[name] = model.Number(r.platform.RunTime(&untimed, m))
		}
	}
}

func (r *reader) faultsIn(index int) (found []FieldFault) {
	isList, path := len(layouts[r.table].columns) > 0, r.path
	if isList {
		path = fmt.Sprintf("%s[%d]", r.path, index)
	}
	for _, fault := range r.faults {
		rest, inRow := strings.CutPrefix(fault.Path, path)
		rest = strings.TrimPrefix(rest, ".")
		field := slices.IndexFunc(r.fields, func(f Field) bool { return rest == f.Name || strings.HasPrefix(rest, f.Name+"[") })
		switch {
		case !inRow:
		case field != model.None:
			found = append(found, FieldFault{r.fields[field].Name, fault.Message})
		case isList && !strings.HasPrefix(rest, "tasks[") && !strings.HasPrefix(rest, "edges["):
			found = append(found, FieldFault{"", strings.TrimPrefix(rest+": "+fault.Message, ": ")})
		}
	}
	return found
}

// title names a row to the user.
func (e *editor) title(table Table, row int) string {
	item, _ := e.item(table, row)
	switch table {
	case Edges, Links:
		return read(item, "from") + " → " + read(item, "to")
	case Events:
		return fmt.Sprint("event ", row+1)
	}
	return read(item, "id")
}
