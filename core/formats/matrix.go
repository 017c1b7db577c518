package formats

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"fogpath/core/model"
	"fogpath/core/scenario"
)

// matrix is a CSV of numbers with a header row and a label column. An empty
// cell is NaN.
type matrix struct {
	file          string
	rows, columns []string
	values        []float64
	// startup is the extra row of a bandwidth matrix: each sender's latency.
	startup []float64
}

func (m *matrix) at(row, column int) float64 { return m.values[row*len(m.columns)+column] }

func (m *matrix) isSquare() bool { return len(m.rows) == len(m.columns) }

func (m *matrix) shape() string {
	return fmt.Sprintf("%s (%d by %d)", label(m.file), len(m.rows), len(m.columns))
}

// matrixHead is where a matrix starts in its table.
type matrixHead struct {
	table
	header      row
	labelColumn int
}

// findMatrix looks for a row that spans the next, which is a label and mostly
// numbers. A stray word among them is then an error that names it.
func findMatrix(text []byte) (found matrixHead, ok bool) {
	found.table, ok = findTable(text, func(head []row) bool {
		for i := 1; i < len(head); i++ {
			header, r, labelColumn := head[i-1], head[i], head[i].firstFilled()
			if len(r.cells) <= len(header.cells) && isMostlyNumeric(r.cells[labelColumn+1:]) && !isSketch([]byte(r.cells[labelColumn])) {
				found.header, found.labelColumn = header, labelColumn
				return true
			}
		}
		return false
	})
	return found, ok
}

func isMostlyNumeric(cells []string) bool {
	numeric, words := 0, 0
	for _, cell := range cells {
		if cell = strings.TrimFunc(cell, isBlank); isNumeric(cell) {
			numeric++
		} else if !IsEmptyCell(cell) {
			words++
		}
	}
	return numeric > 0 && numeric >= words
}

// mostCells is what the size limit allows a full matrix; rows cut short must not exceed it.
const mostCells = 32_000_000

func (h matrixHead) read(file string) (*matrix, error) {
	m, first := &matrix{file: file}, h.labelColumn+1
	for column := first; column < len(h.header.cells); column++ {
		if h.header.cell(column) == "" {
			return nil, faultAt(h.header.line, "column %d of the matrix has no label", column+1)
		}
		m.columns = append(m.columns, h.header.cell(column))
	}
	if !areLabels(m.columns) {
		return nil, faultAt(h.header.line, "a matrix needs a header row and a label column that name its tasks or processors")
	}
	values := numbers{table: h.table, numeric: func(r row) []string { return r.cells[min(first, len(r.cells)):] }}
	for r, err := range h.rows() {
		if err == nil && r.line > h.header.line {
			err = atLine(r.line, m.addRow(r, h.labelColumn, &values))
		}
		if err != nil {
			return nil, err
		}
	}
	return m, nil
}

// areLabels tells a header from a row of data: labels that are all numbers count upwards.
func areLabels(cells []string) bool {
	if !isMostlyNumeric(cells) {
		return len(cells) > 0
	}
	first, _ := strconv.Atoi(cells[0])
	for i, cell := range cells {
		if first > 1 || cell != strconv.Itoa(first+i) {
			return false
		}
	}
	return true
}

func (m *matrix) addRow(r row, labelColumn int, values *numbers) error {
	name, start := r.cell(labelColumn), len(m.values)
	switch extra := len(r.cells) - labelColumn - 1 - len(m.columns); {
	case name == "":
		return errors.New("the row has no label; a matrix holds only labels and numbers")
	case isTotalLabel(name) && !slices.Contains(m.columns, name):
		return nil
	case extra > 0:
		return fmt.Errorf("the row has %s more than the header; a number with a decimal comma needs quotes", model.Counted(extra, "cell"))
	case len(m.rows) == scenario.MaxTasks:
		return errTooManyTasks
	case start+len(m.columns) > mostCells:
		return fmt.Errorf("the matrix has more cells than the limit of %d", mostCells)
	}
	for column := range m.columns {
		value, cell := 0.0, r.cell(labelColumn+1+column)
		var err error
		switch {
		case cell == "0":
		case IsEmptyCell(cell):
			value = math.NaN()
		default:
			if value, err = values.read("cell", cell); value < 0 {
				err = fmt.Errorf("the cell %s is negative; leave it empty for none", quoted(cell))
			} else if value > scenario.MaxAmount {
				err = fmt.Errorf("the cell %s is over the limit of %g", quoted(cell), scenario.MaxAmount)
			}
		}
		if err != nil {
			return fmt.Errorf("column %s: %w (a matrix has labels in its first column, and numbers in all others)", quoted(m.columns[column]), err)
		}
		m.values = append(m.values, value)
	}
	if plainLabel(name) == "startup" && len(m.rows) == len(m.columns) {
		m.startup, m.values = slices.Clone(m.values[start:]), m.values[:start]
	} else {
		m.rows = append(m.rows, name)
	}
	return nil
}

// plainLabel makes T_0 and t0 alike.
func plainLabel(label string) string {
	name, _ := heading(label)
	return name
}

// align gives the place of each wanted label among as many others. Files label
// one task differently, so it goes by position unless the labels are the same
// ones in another order.
func align(wanted, others []string) []int {
	places := map[string]int{}
	for i, label := range others {
		places[plainLabel(label)] = i
	}
	order := make([]int, len(wanted))
	for i, label := range wanted {
		place, found := places[plainLabel(label)]
		if !found {
			return model.Indexes(len(wanted))
		}
		order[i] = place
		delete(places, plainLabel(label))
	}
	return order
}
