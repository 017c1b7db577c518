package formats

import (
	"fmt"
	"regexp"
	"strings"
)

var (
	// eitherWay is a number whose one mark may be decimal or may group thousands.
	eitherWay = regexp.MustCompile(`^[-+]?[1-9]\d{0,2}[.,]\d{3}$`)
	// The grouped forms: 1,234.5 and 1.234,5, with spaces or apostrophes in either.
	groupedWithPoint = regexp.MustCompile(`^[-+]?\d{1,3}([,'’\p{Zs}]\d{3})+(\.\d*)?$`)
	groupedWithComma = regexp.MustCompile(`^[-+]?\d{1,3}([.'’\p{Zs}]\d{3})+(,\d*)?$`)
)

// numbers reads the numeric cells of a table, written with a decimal point or a
// decimal comma.
type numbers struct {
	table
	// numeric gives the cells of a row that hold numbers.
	numeric func(row) []string
	// point and comma say which decimal marks those cells show, once surveyed.
	surveyed, point, comma bool
}

func (n *numbers) read(what, cell string) (float64, error) {
	marks := ".,"
	if hasDoubtfulMark(cell) {
		if marks = n.decimalMark(cell); marks == "" {
			plain := strings.NewReplacer(",", "", ".", "").Replace(cell)
			return 0, fmt.Errorf("the %s %s is ambiguous; write %s, or %s0 if it has decimals", what, quoted(cell), plain, cell)
		}
	}
	for _, mark := range marks {
		if value, ok := withDecimalMark(cell, mark); ok {
			return value, nil
		}
	}
	return 0, notANumber(what, cell)
}

func hasDoubtfulMark(cell string) bool {
	return len(cell) >= len("1,000") && (cell[len(cell)-4] == '.' || cell[len(cell)-4] == ',') && eitherWay.MatchString(cell)
}

// decimalMark settles a cell such as 1,234 by the table's other numbers, or
// else by its separator: semicolons go with decimal commas. It is empty if
// neither settles it.
func (n *numbers) decimalMark(cell string) string {
	n.survey()
	semicolons, hasComma := n.separator == ';', strings.Contains(cell, ",")
	switch {
	case n.point && n.comma:
		return ""
	case n.point, !n.comma && !semicolons && !hasComma:
		return "."
	case n.comma, semicolons && hasComma:
		return ","
	}
	return ""
}

func (n *numbers) survey() {
	if n.surveyed {
		return
	}
	n.surveyed = true
	for r, err := range n.rows() {
		if err != nil {
			return
		}
		for _, cell := range n.numeric(r) {
			if cell = strings.TrimSpace(cell); strings.ContainsAny(cell, ".,") && !hasDoubtfulMark(cell) {
				_, point := withDecimalMark(cell, '.')
				_, comma := withDecimalMark(cell, ',')
				n.point, n.comma = n.point || (point && !comma), n.comma || (comma && !point)
			}
		}
	}
}

func withDecimalMark(cell string, mark rune) (float64, bool) {
	cell = strings.Replace(cell, "−", "-", 1)
	other, grouped := ",", groupedWithPoint
	if mark == ',' {
		other, grouped = ".", groupedWithComma
	}
	if !strings.Contains(cell, other) {
		if value, ok := number(strings.Replace(cell, ",", ".", 1)); ok {
			return value, true
		}
	}
	if !grouped.MatchString(cell) || strings.HasPrefix(cell, "0") {
		return 0, false
	}
	return number(strings.Map(func(r rune) rune {
		switch {
		case r == mark:
			return '.'
		case r == '-' || (r >= '0' && r <= '9'):
			return r
		}
		return -1
	}, cell))
}

func isNumeric(cell string) bool {
	_, ok := withDecimalMark(cell, '.')
	if !ok {
		_, ok = withDecimalMark(cell, ',')
	}
	return ok
}
