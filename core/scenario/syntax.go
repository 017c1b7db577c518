package scenario

import (
	"bytes"
	stdjson "encoding/json"
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/goccy/go-json"
)

// CheckSyntax refuses JSON that is too large, too deep or malformed, as Faults
// that name the cause and the place. What it passes is safe to decode.
func CheckSyntax(text []byte) error { return syntaxFaults(text).Err() }

func syntaxFaults(text []byte) Faults {
	switch {
	case len(text) > MaxBytes:
		return Faults{{Message: fmt.Sprintf("the input is larger than the limit of %d MB", MaxBytes/1_000_000)}}
	case len(bytes.TrimSpace(text)) == 0:
		return Faults{{Message: "the document is empty"}}
	}
	if at := tooDeepAt(text); at >= 0 {
		return faultAt(text, at, fmt.Sprintf("the JSON is nested deeper than the limit of %d", MaxNesting))
	}
	if json.Valid(text) {
		return nil
	}
	// Only the standard scanner gives the exact offset of every syntax error.
	var syntax *stdjson.SyntaxError
	if !errors.As(stdjson.Unmarshal(text, new(stdjson.RawMessage)), &syntax) {
		return Faults{{Message: "the text is not valid JSON"}}
	}
	at, cause := syntaxCause(text, syntax)
	return faultAt(text, at, cause)
}

// tooDeepAt runs before decoding, whose recursion would overflow a browser's stack.
func tooDeepAt(text []byte) int {
	depth := 0
	for at := 0; at < len(text); at++ {
		switch text[at] {
		case '"':
			at = stringEnd(text, at) - 1
		case '{', '[':
			if depth++; depth > MaxNesting {
				return at
			}
		case '}', ']':
			depth--
		}
	}
	return -1
}

// syntaxCause words the slips that people make by hand.
func syntaxCause(text []byte, syntax *stdjson.SyntaxError) (at int, cause string) {
	const blanks = " \t\r\n"
	if strings.HasPrefix(syntax.Error(), "unexpected end") {
		return len(bytes.TrimRight(text, blanks)) - 1, "the JSON ends too early: a closing bracket, brace or quote is missing"
	}
	at = int(syntax.Offset) - 1
	found, _ := utf8.DecodeRune(text[at:])
	before := bytes.TrimRight(text[:at], blanks)
	afterValue := strings.Contains(syntax.Error(), "after object key:value") || strings.Contains(syntax.Error(), "after array element")
	switch {
	case strings.HasSuffix(syntax.Error(), "in string literal"):
		return at, "a closing quote is missing, or the text holds a line break or tab (write \\n or \\t)"
	case found == '/' || found == '#':
		return at, "JSON has no comments; remove this one (a scenario's \"notes\" can hold text)"
	case (found == '}' || found == ']') && bytes.HasSuffix(before, []byte(",")):
		return len(before) - 1, "JSON allows no trailing comma; remove it"
	case strings.ContainsRune("'“”‘’", found):
		return at, fmt.Sprintf("JSON needs straight double quotes (\"), not %c", found)
	case afterValue && strings.ContainsRune(`"{[`, found):
		return at, "a comma is missing before this"
	case found >= '0' && found <= '9' && bytes.HasSuffix(text[:at], []byte(",")):
		return at - 1, "JSON needs a decimal point, not a comma"
	case bytes.HasPrefix(text[at:], []byte("NaN")) || bytes.HasPrefix(text[at:], []byte("Infinity")):
		return at, "JSON has neither NaN nor Infinity; give a number or, for no limit, leave the field out"
	case found >= utf8.RuneSelf:
		return at, fmt.Sprintf("broken JSON: the character %+q does not belong here", found)
	}
	return at, "broken JSON: " + syntax.Error()
}

func faultAt(text []byte, at int, message string) Faults {
	_, size := utf8.DecodeRune(text[at:])
	faults := Faults{{Message: message}}
	faults.setPositions(text, []span{{at, at + size}})
	return faults
}
