package formats

import (
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"iter"
	"slices"
	"strings"
	"unicode"

	"fogpath/core/scenario"
)

// How far down a table its header may stand, below titles and notes.
const (
	headRows  = 30
	headBytes = 1 << 20
)

// mostColumns leaves room for a list of every task, whatever its separator.
const mostColumns = 2 * scenario.MaxTasks

var errTooWide = fmt.Errorf("the row has more cells than the limit of %d", mostColumns)

// table is CSV or pasted cells, read under one separator.
type table struct {
	text      []byte
	separator rune
}

// row is a line of a table that holds something.
type row struct {
	line int
	// cells end at the last one that is not empty.
	cells []string
}

// cell is empty for a column that the row, or the table, does not have.
func (r row) cell(column int) string {
	if column < 0 || column >= len(r.cells) {
		return ""
	}
	return strings.TrimFunc(r.cells[column], isBlank)
}

func isBlank(r rune) bool { return unicode.IsSpace(r) || r == '\u200b' || r == '\ufeff' }

// firstFilled is the column of the row's first cell that is not empty.
func (r row) firstFilled() int {
	column := 0
	for r.cell(column) == "" {
		column++
	}
	return column
}

// findTable returns the table under the first separator that lets its head be
// recognised. Counting separators would not do: lists of predecessors and
// decimal commas can outnumber the true ones.
func findTable(text []byte, recognise func(head []row) bool) (table, bool) {
	for _, separator := range "\t;,|" {
		start := table{text[:min(len(text), headBytes)], separator}
		if !bytes.ContainsRune(start.text, separator) {
			continue
		}
		var head []row
		for r, err := range start.rows() {
			if err != nil || len(head) == headRows {
				break
			}
			head = append(head, row{r.line, slices.Clone(r.cells)})
		}
		if recognise(head) {
			return table{text, separator}, true
		}
	}
	return table{}, false
}

func holdsSomething(cell string) bool {
	return strings.ContainsFunc(cell, func(r rune) bool { return !isBlank(r) && r != '-' && r != ':' })
}

// rows skips empty rows, and rules drawn with hyphens. The slice of cells is
// reused from one row to the next.
func (t table) rows() iter.Seq2[row, error] {
	return func(yield func(row, error) bool) {
		source := &cellCounter{text: bytes.NewReader(t.text), separator: []byte{byte(t.separator)}}
		reader := csv.NewReader(source)
		reader.Comma, reader.FieldsPerRecord, reader.ReuseRecord = t.separator, -1, true
		reader.TrimLeadingSpace = t.separator != '\t'
		// Pasted cells leave a quote inside a name as it is.
		reader.LazyQuotes = t.separator == '\t'
		for {
			source.cells = 0
			start := int(reader.InputOffset())
			cells, err := reader.Read()
			if errors.Is(err, io.EOF) {
				return
			}
			if errors.Is(err, errTooWide) {
				yield(row{}, atLine(lineAt(t.text, start), err))
				return
			}
			if broken, ok := errors.AsType[*csv.ParseError](err); ok {
				yield(row{}, faultAt(broken.StartLine, "a cell has a stray quote; put the cell in quotes, and double each quote within it"))
				return
			}
			line, _ := reader.FieldPos(0)
			r := row{line, cells}
			for len(r.cells) > 0 && r.cell(len(r.cells)-1) == "" {
				r.cells = r.cells[:len(r.cells)-1]
			}
			if slices.ContainsFunc(r.cells, holdsSomething) && !yield(r, nil) {
				return
			}
		}
	}
}

// cellCounter cuts off a row whose cells would fill the memory before they were counted.
type cellCounter struct {
	text      io.Reader
	separator []byte
	cells     int
}

func (c *cellCounter) Read(into []byte) (int, error) {
	if c.cells > mostColumns {
		return 0, errTooWide
	}
	n, err := c.text.Read(into)
	c.cells += bytes.Count(into[:n], c.separator)
	return n, err
}

// heading reduces a column's title to its letters and digits, in lower case,
// and returns apart what it has in brackets: "Run Time (min)" is runtime and min.
func heading(title string) (name, unit string) {
	title = strings.ToLower(title)
	if open := strings.IndexAny(title, "(["); open >= 0 {
		title, unit = title[:open], strings.Trim(title[open:], "()[]:*. ")
	}
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return r
		}
		return -1
	}, title), unit
}

// column finds the first of some headings that the row has, or gives -1.
func (r row) column(headings ...string) int {
	found, rank := -1, len(headings)
	for column := range r.cells {
		name, _ := heading(r.cell(column))
		if at := slices.Index(headings, name); at >= 0 && at < rank {
			found, rank = column, at
		}
	}
	return found
}

// isNothing reports whether a cell is one of the ways to write "none".
func isNothing(cell string) bool {
	return len(cell) <= len("none") && slices.Contains([]string{"", "-", "--", "–", "—", "none", "n/a", "#n/a", "na", "nan", "null", "nil", "[]"}, strings.ToLower(cell))
}
