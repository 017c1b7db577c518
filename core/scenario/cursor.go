package scenario

import (
	"bytes"

	"github.com/goccy/go-json"
)

// cursor steps through JSON. The decoder gives neither positions nor more than
// one error, and messages need both. It reads malformed text somehow, to its
// end at the latest, and leaves it to CheckSyntax to object.
type cursor struct {
	text []byte
	at   int
}

var (
	separates  = [256]bool{' ': true, '\n': true, '\r': true, '\t': true, ',': true, ':': true}
	endsScalar = [256]bool{' ': true, '\n': true, '\r': true, '\t': true, ',': true, ']': true, '}': true}
)

// peek skips blanks and separators, and returns the next byte, or 0 at the end.
func (c *cursor) peek() byte {
	text := c.text
	for at := c.at; at < len(text); at++ {
		if !separates[text[at]] {
			c.at = at
			return text[at]
		}
	}
	c.at = len(text)
	return 0
}

// more reports whether the open object or array has another entry, and closes it if not.
func (c *cursor) more() bool {
	if next := c.peek(); next == '}' || next == ']' {
		c.at++
		return false
	}
	return c.at < len(c.text)
}

// value steps over one value and returns its text.
func (c *cursor) value() []byte {
	first := c.peek()
	text, start, end := c.text, c.at, c.at
	switch first {
	case '"':
		end = stringEnd(text, start)
	case '{', '[':
		end = containerEnd(text, start)
	default:
		for end < len(text) && !endsScalar[text[end]] {
			end++
		}
	}
	c.at = end
	return text[start:end]
}

// key steps over an object's key and returns it unquoted.
func (c *cursor) key() []byte {
	quoted := c.value()
	if bytes.IndexByte(quoted, '\\') >= 0 {
		var unescaped string
		if quoted[0] == '"' && json.Unmarshal(quoted, &unescaped) == nil {
			return []byte(unescaped)
		}
	}
	if len(quoted) < len(`""`) {
		return quoted
	}
	return quoted[1 : len(quoted)-1]
}

// stringEnd returns the offset just past the string that opens at start.
func stringEnd(text []byte, start int) int {
	for at := start + 1; at < len(text); at++ {
		switch text[at] {
		case '\\':
			at++
		case '"':
			return at + 1
		}
	}
	return len(text)
}

// containerEnd returns the offset just past the object or array that opens at start.
func containerEnd(text []byte, start int) int {
	for at, depth := start, 0; at < len(text); at++ {
		switch text[at] {
		case '"':
			at = stringEnd(text, at) - 1
		case '{', '[':
			depth++
		case '}', ']':
			if depth--; depth == 0 {
				return at + 1
			}
		}
	}
	return len(text)
}
