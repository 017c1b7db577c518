package formats

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"math"
	"strings"
	"unicode/utf8"
)

// CSV builds a table in which text stays text in a spreadsheet. The zero value is empty.
type CSV struct {
	buffer bytes.Buffer
	writer *csv.Writer
}

// Row adds a row. A float64 is written in full; nil, or a number that is not
// finite, is an empty cell; and text that could be taken for a formula is guarded.
func (c *CSV) Row(cells ...any) {
	if c.writer == nil {
		c.writer = csv.NewWriter(&c.buffer)
	}
	record := make([]string, len(cells))
	for i, cell := range cells {
		switch cell := cell.(type) {
		case nil:
		case float64:
			if !math.IsInf(cell, 0) && !math.IsNaN(cell) {
				record[i] = exact(cell)
			}
		case int, int64:
			record[i] = fmt.Sprint(cell)
		default:
			record[i] = guardCell(fmt.Sprint(cell))
		}
	}
	// A write to memory cannot fail.
	_ = c.writer.Write(record)
	c.writer.Flush()
}

// Bytes is the table so far, as UTF-8.
func (c *CSV) Bytes() []byte { return c.buffer.Bytes() }

// guardCell puts an apostrophe before text that a spreadsheet would run as a
// formula. It does so before an apostrophe or a blank too, so that dropping the
// first apostrophe always gives the text back.
func guardCell(text string) string {
	if first, _ := utf8.DecodeRuneInString(text); isBlank(first) || strings.ContainsRune("=+-@'＝＋－＠", first) {
		return "'" + text
	}
	return text
}
