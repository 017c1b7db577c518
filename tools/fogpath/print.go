package main

import (
	"bytes"
	"fmt"
	"io"
	"strings"
	"text/tabwriter"
	"unicode"
)

// printable keeps users' text from sending commands to a terminal.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && r != '\n' {
			return unicode.ReplacementChar
		}
		return r
	}, text)
}

// page gathers text for people, so that writing it can fail in one place.
type page struct{ bytes.Buffer }

func (p *page) line(format string, args ...any) {
	p.WriteString(printable(fmt.Sprintf(format, args...)) + "\n")
}

func (p *page) table(indent string, rows [][]string) {
	var aligned bytes.Buffer
	writer := tabwriter.NewWriter(&aligned, 0, 0, 2, ' ', 0)
	for _, row := range rows {
		for _, cell := range row {
			fmt.Fprint(writer, strings.ReplaceAll(printable(cell), "\n", " "), "\t")
		}
		fmt.Fprintln(writer)
	}
	writer.Flush()
	for line := range strings.Lines(aligned.String()) {
		p.WriteString(indent + strings.TrimRight(line, " \n") + "\n")
	}
}

func (p *page) printTo(out io.Writer) error {
	_, err := p.WriteTo(out)
	return err
}

func percent(share float64) string { return fmt.Sprintf("%.0f%%", 100*share) }

func milliseconds(seconds float64) string { return fmt.Sprintf("%.2f ms", seconds*1000) }
