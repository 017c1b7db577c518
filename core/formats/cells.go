package formats

import (
	"strings"

	"fogpath/core/scenario"
)

// mostPasted bounds the cells of one paste, an empty row counting as one.
const mostPasted = 5 * scenario.MaxEdges

// Cells is a block of cells as a spreadsheet copies it, with tabs between them.
type Cells struct {
	// Rows end at their last filled cell. An empty row keeps its place.
	Rows    [][]string
	numbers numbers
}

// ReadCells splits pasted text into cells.
func ReadCells(text string) (*Cells, error) {
	pasted := table{[]byte(text), '\t'}
	cells := &Cells{numbers: numbers{table: pasted, numeric: func(r row) []string { return r.cells }}}
	nextLine, filled := 1, 0
	for r, err := range pasted.rows() {
		if err != nil {
			return nil, err
		}
		if filled += len(r.cells) - 1; r.line+filled > mostPasted {
			return nil, faultAt(r.line, "there are more cells than the limit of %d", mostPasted)
		}
		for ; nextLine < r.line; nextLine++ {
			cells.Rows = append(cells.Rows, nil)
		}
		trimmed := make([]string, len(r.cells))
		for column, cell := range r.cells {
			trimmed[column] = r.cell(column)
			nextLine += strings.Count(cell, "\n")
		}
		cells.Rows, nextLine = append(cells.Rows, trimmed), nextLine+1
	}
	return cells, nil
}

// Number reads a cell with a decimal point or a decimal comma. The other cells
// settle one that could be either, such as 1,234.
func (c *Cells) Number(cell string) (float64, error) { return c.numbers.read("value", cell) }

// TypedNumber reads a number that stands alone.
func TypedNumber(text string) (float64, error) {
	return (&numbers{surveyed: true}).read("value", text)
}

// IsEmptyCell reports whether a cell is one of the ways to write "no number".
func IsEmptyCell(cell string) bool {
	return isNothing(cell) || strings.EqualFold(cell, "inf") || cell == "∞"
}
