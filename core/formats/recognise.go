package formats

import (
	"bytes"
	"errors"
	"regexp"

	"fogpath/core/scenario"
)

var (
	pegasusYAML = regexp.MustCompile(`(?m)^pegasus:\s`)

	errUnrecognised = errors.New("the format is not recognised; Fogpath reads scenarios, links, hardware profiles, Pegasus DAX, WfFormat, DOT, STG, " +
		"SAGA JSON, three CSV matrices, and task lists with a header such as id, duration, predecessors")
)

// read recognises a file by its content, the surest signs first. A matrix means
// nothing until the other two are known, so it is returned as it is.
func (o Options) read(file File) (imported *Imported, m *matrix, err error) {
	text, err := decode(file.Data)
	if err != nil {
		return nil, nil, err
	}
	text = withoutFence(text)
	switch start := opening(text); {
	case len(start) == 0:
		err = errors.New("the file is empty")
	case start[0] == '<':
		imported, err = readDAX(file.Name, text)
	case isJSON(text):
		imported, err = o.readJSON(file.Name, text)
	case scenario.IsLink(string(start)):
		imported, err = readLink(string(text))
	case pegasusYAML.Match(start):
		err = errors.New("this is a Pegasus 5 YAML workflow, not XML; it has no run times, so import a WfFormat trace of its run or a DAX file")
	default:
		return readLines(file.Name, text)
	}
	return imported, nil, err
}

func readLines(name string, text []byte) (imported *Imported, m *matrix, err error) {
	if text, err = asLines(text); err != nil {
		return nil, nil, err
	}
	if isDOT(text) {
		imported, err = readDOT(name, text, false)
	} else if t, columns, found := findTaskList(text); found {
		imported, err = readTaskList(name, t, columns)
	} else if isSTG(text) {
		imported, err = readSTG(name, text)
	} else if t, columns, found := findBareTaskList(text); found {
		imported, err = readTaskList(name, t, columns)
	} else if head, found := findMatrix(text); found {
		m, err = head.read(name)
	} else if isSketch(text) {
		imported, err = readDOT(name, text, true)
	} else {
		err = errUnrecognised
	}
	return imported, m, err
}

// withoutFence drops the ``` lines around text copied from Markdown. The other
// lines keep their numbers.
func withoutFence(text []byte) []byte {
	fence, trimmed := []byte("```"), bytes.TrimSpace(text)
	firstBreak := bytes.IndexByte(trimmed, '\n')
	if firstBreak < 0 || !bytes.HasPrefix(trimmed, fence) || !bytes.HasSuffix(trimmed, fence) {
		return text
	}
	return trimmed[firstBreak : len(trimmed)-len(fence)]
}

// opening is as much of a text as it takes to recognise it.
func opening(text []byte) []byte {
	const enough = 1 << 16
	text = bytes.TrimSpace(text)
	return text[:min(len(text), enough)]
}
