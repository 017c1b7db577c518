package formats

import (
	"errors"
	"slices"
	"strings"
)

// placementColumns are where a table keeps each field, or -1.
type placementColumns struct {
	workflow, task, machine, instance, start, finish, status, reason int
}

func (p *placer) readTable(text []byte) error {
	text, err := asLines(text)
	if err != nil {
		return err
	}
	var columns placementColumns
	headerLine := 0
	t, found := findTable(text, func(head []row) bool {
		return slices.ContainsFunc(head, func(r row) bool {
			headerLine, columns = r.line, placementColumns{
				workflow: r.column("workflow"), task: r.column("task", "taskid", "id"), machine: r.column("machine", "processor"),
				instance: r.column("instance"), start: r.column("start", "starttime"), finish: r.column("finish", "finishtime", "end", "endtime"),
				status: r.column("status"), reason: r.column("reason"),
			}
			return min(columns.task, columns.machine, columns.start) >= 0
		})
	})
	if !found {
		return errors.New("these are not placements: give a result's JSON, or CSV with the columns task, machine, start and finish")
	}
	values := numbers{table: t, numeric: func(r row) []string { return []string{r.cell(columns.start), r.cell(columns.finish)} }}
	for r, err := range t.rows() {
		if err != nil {
			return err
		}
		if r.line > headerLine && !p.tolerates("line %d: %w", r.line, p.placeRow(r, columns, &values)) {
			return errManyFaults
		}
	}
	return nil
}

func (p *placer) placeRow(r row, columns placementColumns, values *numbers) error {
	workflow := p.workflows.named(r, columns.workflow)
	if err := p.setStatus(workflow, r.cell(columns.status), strings.TrimPrefix(r.cell(columns.reason), "'")); err != nil {
		return err
	}
	if r.cell(columns.machine) == "" && r.cell(columns.start) == "" {
		return nil
	}
	var faults []error
	amount := func(what string, column int) *float64 {
		if r.cell(column) == "" {
			return nil
		}
		value, err := values.read(what, r.cell(column))
		faults = append(faults, err)
		return &value
	}
	w, _ := p.workflow(workflow)
	entry := placementEntry{
		Workflow: identifier(workflow), Task: identifier(p.tasks[w].named(r, columns.task)), Machine: identifier(p.machines.named(r, columns.machine)),
		Start: amount("start", columns.start), Finish: amount("finish", columns.finish),
	}
	if instance := amount("instance", columns.instance); instance != nil {
		entry.Instance = *instance
	}
	if err := errors.Join(faults...); err != nil {
		return err
	}
	if strings.EqualFold(r.cell(columns.status), abortedStatus) {
		return p.abort(entry)
	}
	return p.place(entry)
}

// named is the id in a cell, without guardCell's apostrophe. Blanks around it
// are dropped unless they are part of a known id.
func (d *directory) named(r row, column int) string {
	if r.cell(column) != "" {
		written := strings.TrimPrefix(r.cells[column], "'")
		if _, known := d.at[written]; known {
			return written
		}
	}
	return r.cell(column)
}
