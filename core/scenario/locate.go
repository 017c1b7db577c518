package scenario

import (
	"bytes"
	"cmp"
	"errors"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"fogpath/core/model"
)

// span is a range of bytes in a document.
type span struct{ start, end int }

func fieldPath(path, key string) string {
	if path == "" {
		return key
	}
	return path + "." + key
}

func indexPath(path string, index int) string { return path + "[" + strconv.Itoa(index) + "]" }

func parentPath(path string) string { return path[:max(0, strings.LastIndexAny(path, ".["))] }

// Located turns any error about a scenario into Faults, placed in its text
// where they have a path.
func Located(err error, text []byte) Faults {
	faults, isFaults := errors.AsType[Faults](err)
	switch {
	case err == nil:
		return nil
	case !isFaults:
		return Faults{{Message: err.Error()}}
	case faults[0].Line == 0 && faults[0].Path != "" && syntaxFaults(text) == nil:
		faults.Locate(text)
	}
	return faults
}

// Locate gives each fault the line and column of its path in well-formed JSON.
// A path that is not in the text gets those of the nearest enclosing value.
func (faults Faults) Locate(text []byte) {
	found := map[string]span{"": {}}
	for _, fault := range faults {
		for path := fault.Path; path != ""; path = parentPath(path) {
			found[path] = span{}
		}
	}
	c := cursor{text: text}
	c.findPaths("", found)
	spans := make([]span, len(faults))
	for i, fault := range faults {
		path := fault.Path
		for path != "" && found[path].end == 0 {
			path = parentPath(path)
		}
		spans[i] = found[path]
	}
	faults.setPositions(text, spans)
}

// findPaths fills in the spans of the paths in wanted, entering no other value.
func (c *cursor) findPaths(path string, wanted map[string]span) {
	if _, isWanted := wanted[path]; !isWanted {
		c.value()
		return
	}
	first := c.peek()
	start := c.at
	switch first {
	case '{':
		for c.at++; c.more(); {
			c.findPaths(fieldPath(path, string(c.key())), wanted)
		}
	case '[':
		c.at++
		for index := 0; c.more(); index++ {
			c.findPaths(indexPath(path, index), wanted)
		}
	default:
		c.value()
	}
	wanted[path] = span{start, c.at}
}

// setPositions turns spans into lines and columns in one pass over the text.
// A mark stops at the end of its first line.
func (faults Faults) setPositions(text []byte, spans []span) {
	const longestMark = 200
	order := model.Indexes(len(spans))
	slices.SortFunc(order, func(a, b int) int { return cmp.Compare(spans[a].start, spans[b].start) })
	at, line, column := 0, 1, 1
	for _, i := range order {
		skipped := text[at:spans[i].start]
		if lastBreak := bytes.LastIndexByte(skipped, '\n'); lastBreak >= 0 {
			line, column = line+bytes.Count(skipped, []byte("\n")), 1
			skipped = skipped[lastBreak+1:]
		}
		at, column = spans[i].start, column+utf8.RuneCount(skipped)
		marked, _, _ := bytes.Cut(text[at:min(spans[i].end, at+longestMark)], []byte("\n"))
		faults[i].Line, faults[i].Column = line, column
		faults[i].EndLine, faults[i].EndColumn = line, column+utf8.RuneCount(bytes.TrimRight(marked, "\r"))
	}
}
