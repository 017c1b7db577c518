package formats

import (
	"bytes"
	"fmt"
	"strings"

	"fogpath/core/scenario"
)

// jsonOutline is what one quick pass tells of JSON that may be malformed. It comes
// before decoding, as short entries decode to many times their size.
type jsonOutline struct {
	// fields has the first byte of each top-level field's value, by its name in lower case.
	fields map[string]byte
	// overfull is the limit that the text passes, if it does. Later fields are then missing.
	overfull error
}

func (o jsonOutline) has(field string) bool { return o.fields[field] != 0 }

var errOverlongList = fmt.Errorf("a list has more entries than the limit of %d", scenario.MaxEdges)

func outlineOf(text []byte) jsonOutline {
	outline := jsonOutline{fields: map[string]byte{}}
	var open [scenario.MaxNesting + 1]struct {
		room     int
		overfull error
	}
	// name is the latest string, which is a field's name if a colon follows.
	var name []byte
	depth, containers := 0, 0
	for at := 0; at < len(text) && outline.overfull == nil; at++ {
		switch text[at] {
		case '"':
			start := at + 1
			for at++; at < len(text) && text[at] != '"'; at++ {
				if text[at] == '\\' {
					at++
				}
			}
			name = text[start:min(at, len(text))]
		case ':':
			if depth == 1 {
				outline.addField(name, text[at+1:])
			}
		case '[', '{':
			if depth++; depth == len(open) {
				return outline // for the check of syntax to refuse
			}
			open[depth].room, open[depth].overfull = scenario.MaxEdges, errOverlongList
			if len(name) <= len("tasks") && (bytes.EqualFold(name, []byte("tasks")) || bytes.EqualFold(name, []byte("jobs"))) {
				open[depth].room, open[depth].overfull = scenario.MaxTasks, errTooManyTasks
			}
			if name, containers = nil, containers+1; containers > mostEntries {
				outline.overfull = tooManyEntries("objects and lists")
			}
		case ']', '}':
			depth = max(0, depth-1)
		case ',':
			if name, open[depth].room = nil, open[depth].room-1; open[depth].room == 0 {
				outline.overfull = open[depth].overfull
			}
		}
	}
	return outline
}

func (o jsonOutline) addField(name, value []byte) {
	const mostFields, longestName = 1000, 100
	if len(o.fields) < mostFields && len(name) <= longestName {
		if value = bytes.TrimLeft(value, " \t\r\n"); len(value) > 0 {
			o.fields[strings.ToLower(string(name))] = value[0]
		}
	}
}
