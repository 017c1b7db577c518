package scenario

import (
	"bytes"
	"strings"

	"github.com/goccy/go-json"
)

// cursor steps through JSON that is known to be well formed. The decoder gives
// neither positions nor more than one error, and messages need both.
type cursor struct {
	text []byte
	at   int
}

// peek skips blanks and separators, and returns the next byte.
func (c *cursor) peek() byte {
	for {
		switch next := c.text[c.at]; next {
		case ' ', '\n', '\r', '\t', ',', ':':
			c.at++
		default:
			return next
		}
	}
}

// more reports whether the open object or array has another entry, and closes it if not.
func (c *cursor) more() bool {
	if next := c.peek(); next == '}' || next == ']' {
		c.at++
		return false
	}
	return true
}

// value steps over one value and returns its text.
func (c *cursor) value() []byte {
	first := c.peek()
	start := c.at
	switch first {
	case '"':
		c.at = stringEnd(c.text, c.at)
	case '{', '[':
		for c.at++; c.more(); {
			c.value()
		}
	default:
		for c.at < len(c.text) && strings.IndexByte(",]} \n\r\t", c.text[c.at]) < 0 {
			c.at++
		}
	}
	return c.text[start:c.at]
}

// key steps over an object's key and returns it unquoted.
func (c *cursor) key() []byte {
	quoted := c.value()
	var unescaped string
	if bytes.IndexByte(quoted, '\\') >= 0 && json.Unmarshal(quoted, &unescaped) == nil {
		return []byte(unescaped)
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
