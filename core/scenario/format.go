package scenario

import (
	"bytes"

	"github.com/goccy/go-json"
)

// lineWidth is the most compact JSON that an object or list keeps on one line.
const lineWidth = 160

// Format writes a value as JSON for people to read and edit: a task, an edge
// or a machine to a line. It is for values that JSON can hold; others panic.
func Format(value any) []byte {
	compact := compactJSON(value)
	f := formatter{cursor: cursor{text: compact}, out: make([]byte, 0, len(compact)*3/2)}
	f.write(0)
	return append(f.out, '\n')
}

func compactJSON(value any) []byte {
	text, err := json.MarshalWithOption(value, json.DisableHTMLEscape())
	if err != nil {
		panic(err)
	}
	return text
}

type formatter struct {
	cursor
	out []byte
}

func (f *formatter) write(depth int) {
	first := f.peek()
	if first != '{' && first != '[' {
		f.out = append(f.out, f.value()...)
		return
	}
	if depth > 0 && f.writeOnOneLine() {
		return
	}
	f.out = append(f.out, first)
	f.at++
	for entries := 0; f.more(); entries++ {
		if entries > 0 {
			f.out = append(f.out, ',')
		}
		f.newLine(depth + 1)
		if first == '{' {
			f.out = append(append(f.out, f.value()...), ": "...)
		}
		f.write(depth + 1)
	}
	f.newLine(depth)
	f.out = append(f.out, f.text[f.at-1])
}

// writeOnOneLine writes the next object or list if it is short and holds no
// list of objects.
func (f *formatter) writeOnOneLine() bool {
	written, depth := len(f.out), 0
	for at := f.at; at < f.at+lineWidth && !bytes.HasPrefix(f.text[at:], []byte("[{")); {
		end := at + 1
		switch f.text[at] {
		case '"':
			end = stringEnd(f.text, at)
		case '{', '[':
			depth++
		case '}', ']':
			depth--
		}
		f.out = append(f.out, f.text[at:end]...)
		if f.text[at] == ',' || f.text[at] == ':' {
			f.out = append(f.out, ' ')
		}
		if at = end; depth == 0 {
			f.at = at
			return true
		}
	}
	f.out = f.out[:written]
	return false
}

func (f *formatter) newLine(depth int) {
	f.out = append(f.out, '\n')
	for range depth {
		f.out = append(f.out, "  "...)
	}
}
