package formats

import (
	"bytes"
	"errors"
	"regexp"

	"fogpath/core/scenario"
)

var pegasusYAML = regexp.MustCompile(`(?m)^pegasus:\s`)

func (o Options) read(name string, text []byte) (*Imported, error) {
	switch {
	case bytes.HasPrefix(bytes.TrimSpace(text), []byte("<")):
		return readDAX(name, text)
	case isJSON(text):
		return o.readJSON(name, text)
	case scenario.IsLink(string(opening(text))):
		return readLink(string(text))
	case pegasusYAML.Match(opening(text)):
		return nil, errors.New("this is a Pegasus 5 YAML workflow, not XML; it has no run times, so import a WfFormat trace of its run or a DAX file")
	}
	return nil, errors.New("the format is not recognised")
}
