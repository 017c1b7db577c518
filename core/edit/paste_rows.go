package edit

import (
	"cmp"

	"fogpath/core/model"
	"fogpath/core/scenario"
)

// pastedRows gives each pasted row its row of the table, named as the paste
// says. A known name keeps its row. A new one takes over the row that it falls
// on, unless the paste names that too. An empty row that has no place is None.
func (e *editor) pastedRows(op Op, b *block) ([]int, error) {
	present, named := e.rows(op.Table).Len(), map[string]bool{}
	if limit := op.Table.mostPasted(); len(b.rows) > limit {
		return nil, refuse("at most %d rows can be pasted here at a time", limit)
	}
	for i := range b.rows {
		name := b.cell(i, "id")
		if named[name] && name != "" {
			return nil, refuse("the pasted cells have two rows named %q", name)
		}
		named[name] = true
	}
	rowOf := make(map[string]int, present)
	for row := range present {
		rowOf[e.title(op.Table, row)] = row
	}

	rows, names, renamed := make([]int, len(b.rows)), map[int]string{}, 0
	for i := range b.rows {
		name, under := b.cell(i, "id"), max(0, op.Row)+i
		switch row, known := rowOf[name]; {
		case known && name != "":
			rows[i] = row
			continue
		case len(b.rows[i]) == 0 && (len(b.fields) > 1 || under >= present):
			rows[i] = model.None
		case under < present && !named[e.title(op.Table, under)]:
			if rows[i] = under; name != "" {
				renamed++
			}
		default:
			if err := e.appendPasted(op.Table, b, i, func(name string) bool { _, taken := rowOf[name]; return taken || named[name] }); err != nil {
				return nil, err
			}
			rows[i] = e.rows(op.Table).Len() - 1
			rowOf[e.title(op.Table, rows[i])] = rows[i]
		}
		if name != "" {
			names[rows[i]] = name
		}
	}
	if renamed > 0 {
		e.note("The pasted names renamed " + model.Counted(renamed, "row") + ".")
	}
	return rows, e.renameRows(op.Table, names)
}

func (t Table) mostPasted() int {
	switch {
	case t.holdsTasks():
		return scenario.MaxTasks
	case t == Edges:
		return scenario.MaxEdges
	}
	return mostPastedRows
}

func (e *editor) appendPasted(table Table, b *block, i int, taken func(string) bool) error {
	if table == Machines {
		e.addPlainMachine(cmp.Or(b.cell(i, "id"), freshName("machine-", 1, taken)))
		return nil
	}
	if !table.holdsTasks() {
		values := map[string]string{}
		for _, field := range b.fields {
			values[field.Name] = b.cell(i, field.Name)
		}
		return e.appendRow(table, values)
	}
	task := scenario.Task{ID: b.cell(i, "id")}
	if task.ID == "" {
		task.ID = freshName("t", len(e.workflow.Tasks)+1, taken)
	}
	// In a matrix of times, an empty cell is a machine that cannot run the task.
	if table != Times {
		task.Work = new(firstWork)
	}
	e.workflow.Tasks = append(e.workflow.Tasks, task)
	return nil
}

// renameRows takes names that no row has yet.
func (e *editor) renameRows(table Table, names map[int]string) error {
	if table.holdsTasks() {
		e.renameTasks(names)
		return nil
	}
	for row := range e.rows(table).Len() {
		if name, renamed := names[row]; renamed {
			if err := e.rename(table, row, name); err != nil {
				return err
			}
		}
	}
	return nil
}
