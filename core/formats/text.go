package formats

import (
	"bytes"
	"fmt"
	"math"
	"strconv"
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// decode reads UTF-8, or the encoding that a byte-order mark names.
func decode(data []byte) ([]byte, error) {
	text, _, err := transform.Bytes(transform.Chain(unicode.BOMOverride(transform.Nop), encoding.UTF8Validator), data)
	if err != nil {
		return nil, faultAt(lineAt(text, len(text)), "this is not UTF-8 text; save it as UTF-8 (from a spreadsheet, as \"CSV UTF-8\")")
	}
	return text, nil
}

// asLines prepares text for the formats that are read line by line.
func asLines(text []byte) ([]byte, error) {
	if bytes.IndexByte(text, '\r') >= 0 {
		text = bytes.ReplaceAll(bytes.ReplaceAll(text, []byte("\r\n"), []byte("\n")), []byte("\r"), []byte("\n"))
	}
	if bytes.Count(text, []byte("\n")) > mostEntries {
		return nil, tooManyEntries("lines")
	}
	return text, nil
}

func lineAt(text []byte, offset int) int {
	return bytes.Count(text[:max(0, min(offset, len(text)))], []byte("\n")) + 1
}

// atLine places an error, if there is one. Line 0 is nowhere in particular.
func atLine(line int, err error) error {
	if err == nil || line == 0 {
		return err
	}
	return fmt.Errorf("line %d: %w", line, err)
}

func faultAt(line int, format string, args ...any) error {
	return atLine(line, fmt.Errorf(format, args...))
}

// quoted shows a piece of the input in a message, cut short if it is long.
func quoted(text string) string {
	const longest = 80
	if len(text) > longest {
		text = strings.ToValidUTF8(text[:longest], "") + "…"
	}
	return strconv.Quote(text)
}

// listed names the first few of some things.
func listed(names []string) string {
	const most = 3
	if len(names) > most {
		return fmt.Sprintf("%s and %d more", strings.Join(names[:most], ", "), len(names)-most)
	}
	return strings.Join(names, ", ")
}

// number reads a finite decimal number.
func number(text string) (float64, bool) {
	value, err := strconv.ParseFloat(strings.TrimSpace(text), 64)
	return value, err == nil && !math.IsNaN(value) && !math.IsInf(value, 0) && !strings.ContainsAny(text, "xX_")
}

func notANumber(what, text string) error {
	return fmt.Errorf("the %s %s is not a number such as 12.5", what, quoted(text))
}

// exact writes a number so that it reads back the same.
func exact(value float64) string { return strconv.FormatFloat(value, 'f', -1, 64) }
