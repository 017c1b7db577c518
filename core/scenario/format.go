package scenario

import "bytes"

// lineWidth is the most compact JSON that an object or list keeps on one line.
const lineWidth = 160

// Format writes a value as JSON for people to read and edit: a task, an edge
// or a machine to a line. It is for values that JSON can hold; others panic.
func Format(value any) []byte {
	var f formatter
	writeCompact(value, f.write)
	return bytes.Join(append(f.written, f.out, []byte("\n")), nil)
}

// formatter lays out compact JSON, piece by piece.
type formatter struct {
	// written are the full blocks before out: one growing buffer would leave
	// several times its size as garbage.
	written [][]byte
	out     []byte
	depth   int
}

func (f *formatter) write(piece []byte) {
	const blockSize = 1 << 18
	for at := 0; at < len(piece); at++ {
		switch c := piece[at]; c {
		case '"':
			end := stringEnd(piece, at)
			f.out, at = append(f.out, piece[at:end]...), end-1
		case '{', '[':
			if len(f.out) > blockSize {
				f.written, f.out = append(f.written, f.out), make([]byte, 0, blockSize+blockSize/32)
			}
			if length := f.writeOnOneLine(piece[at:]); length > 0 {
				at += length - 1
				continue
			}
			f.out = append(f.out, c)
			f.newLine(1)
		case '}', ']':
			f.newLine(-1)
			f.out = append(f.out, c)
		case ',':
			f.out = append(f.out, c)
			f.newLine(0)
		case ':':
			f.out = append(f.out, ": "...)
		default:
			f.out = append(f.out, c)
		}
	}
}

// writeOnOneLine writes the object or list that starts a text and returns its
// length, if it is short, holds no list of objects and is not the whole document.
func (f *formatter) writeOnOneLine(text []byte) (length int) {
	if f.depth == 0 && len(text) > len("{}") {
		return 0
	}
	out, copied, depth := f.out, 0, 0
	for at := 0; at < min(lineWidth, len(text)); at++ {
		switch c := text[at]; c {
		case '"':
			at = stringEnd(text, at) - 1
		case ',', ':':
			out, copied = append(append(out, text[copied:at+1]...), ' '), at+1
		case '{', '[':
			if depth++; c == '{' && at > 0 && text[at-1] == '[' {
				return 0
			}
		case '}', ']':
			if depth--; depth == 0 {
				f.out = append(out, text[copied:at+1]...)
				return at + 1
			}
		}
	}
	return 0
}

func (f *formatter) newLine(indent int) {
	f.depth += indent
	f.out = append(f.out, '\n')
	for range f.depth {
		f.out = append(f.out, "  "...)
	}
}
