package edit

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"fogpath/core/formats"
	"fogpath/core/model"
)

// mostPastedRows is for tables other than tasks and edges, where adding a row looks at all the others.
const mostPastedRows = 200

// block is pasted cells, and the field that each column is for.
type block struct {
	rows   [][]string
	fields []Field
}

func (b *block) cell(row int, field string) string {
	column := slices.IndexFunc(b.fields, func(f Field) bool { return f.Name == field })
	if column == model.None || column >= len(b.rows[row]) {
		return ""
	}
	return b.rows[row][column]
}

// paste fills cells rightwards and down from one, as a spreadsheet does, and
// adds rows at the end. Headings choose the columns, and known names the rows.
func (e *editor) paste(op Op) error {
	cells, err := formats.ReadCells(op.Text)
	if err != nil {
		return refuse("%v", err)
	}
	e.number = cells.Number
	b, err := e.arrange(op, cells.Rows)
	if err != nil {
		return err
	}
	rows, err := e.pastedRows(op, b)
	if err != nil {
		return err
	}
	parents := map[int]string{}
	for i, row := range rows {
		for _, field := range b.fields {
			text := b.cell(i, field.Name)
			if field.Control != Text && formats.IsEmptyCell(text) {
				text = ""
			}
			switch {
			case row == model.None || field.Name == "id":
			case field.Name == after:
				parents[row] = text
			default:
				if err := e.set(op.Table, row, field.Name, text); err != nil {
					return refuse("%s of %s: %v", field.Label, e.title(op.Table, row), err)
				}
			}
		}
	}
	if op.Table != Tasks && op.Table != Edges {
		return nil
	}
	if err := e.setParents(parents); err != nil {
		return err
	}
	return e.checkAcyclic()
}

// arrange finds the field of each column, and leaves out a row of headings.
func (e *editor) arrange(op Op, rows [][]string) (*block, error) {
	if !slices.ContainsFunc(rows, func(row []string) bool { return len(row) > 0 }) {
		return nil, refuse("there is nothing to paste")
	}
	l, b := e.layout(op.Table), &block{rows: rows}
	switch {
	case op.Table.isMatrix() && len(rows[0]) > 1 && !slices.ContainsFunc(rows[0][1:], e.isFigure):
		if err := e.machineHeadings(op.Table, l.columns, b); err != nil {
			return nil, err
		}
	case len(rows) == 1 || !fieldHeadings(slices.Concat(l.columns, l.details), b):
		b.fields = l.columns[max(0, slices.IndexFunc(l.columns, func(f Field) bool { return f.Name == op.Field })):]
		if op.Table.isMatrix() && op.Field != "id" && len(rows[0]) > 1 && !e.isFigure(rows[0][0]) {
			b.fields = append([]Field{nameField}, b.fields...)
		}
	}
	width := 0
	for _, row := range b.rows {
		width = max(width, len(row))
	}
	if width > len(b.fields) {
		return nil, refuse("the pasted cells have %s, and there is room for %d", model.Counted(width, "column"), len(b.fields))
	}
	if len(b.rows) == len(rows) {
		b.fields = b.fields[:width]
	}
	return b, nil
}

// isFigure tells a cell that is meant as a number, even a faulty one, from a name.
func (e *editor) isFigure(cell string) bool {
	_, notNumber := e.number(cell)
	return notNumber == nil || formats.IsEmptyCell(cell) || !strings.ContainsFunc(cell, unicode.IsLetter)
}

// plain makes "Work (s)" and "work" alike.
func plain(heading string) string {
	heading, _, _ = strings.Cut(heading, "(")
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, heading)
}

// synonyms are other headings that spreadsheets give the fields of a task.
var synonyms = map[string]string{"task": "id", "duration": "work", "time": "work", "predecessors": after, "parents": after}

func headed(fields []Field, heading string) int {
	if exact := slices.IndexFunc(fields, func(f Field) bool { return f.Label == heading }); exact != model.None || plain(heading) == "" {
		return exact
	}
	heading = plain(heading)
	return slices.IndexFunc(fields, func(f Field) bool {
		return plain(f.Label) == heading || plain(f.Name) == heading || synonyms[heading] == f.Name
	})
}

// fieldHeadings takes the first row as headings, if every cell of it names a field.
func fieldHeadings(fields []Field, b *block) bool {
	for _, heading := range b.rows[0] {
		i := headed(fields, heading)
		if i == model.None {
			return false
		}
		b.fields = append(b.fields, fields[i])
	}
	if len(b.fields) > 0 {
		b.rows = b.rows[1:]
	}
	return len(b.fields) > 0
}

// machineHeadings reads the first row of a matrix. A machine that is not there is added.
func (e *editor) machineHeadings(table Table, columns []Field, b *block) error {
	headings, machines := b.rows[0], columns[1:]
	if b.rows = b.rows[1:]; len(headings) > mostPastedRows {
		return refuse("at most %d machines can be pasted at a time", mostPastedRows)
	}
	hasNames := slices.ContainsFunc(b.rows, func(row []string) bool { return len(row) > 0 && !e.isFigure(row[0]) })
	if corner := plain(headings[0]); hasNames || slices.Contains([]string{"", "task", "name", "id"}, corner) {
		b.fields, headings = []Field{nameField}, headings[1:]
	}
	var added []string
	for _, heading := range headings {
		if i := headed(machines, heading); i != model.None {
			b.fields = append(b.fields, machines[i])
			continue
		}
		if err := e.open(Machines, 0); err != nil || table == Costs {
			return refuse("there is no machine named %q to paste into", heading)
		}
		e.addPlainMachine(heading)
		b.fields, added = append(b.fields, matrixColumn(table, heading)), append(added, heading)
	}
	if added != nil {
		e.note(fmt.Sprintf("The headings added %s: %s.", model.Counted(len(added), "machine"), joinNames(added)))
	}
	return nil
}
