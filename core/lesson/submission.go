package lesson

import (
	"bytes"
	"errors"
	"fmt"
	"regexp"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"fogpath/core/formats"
	"fogpath/core/scenario"
)

// Submission is one student's work.
type Submission struct {
	// Source is the file, and the link's place in it if it has several.
	Source string
	// Read decodes it, so that a whole class of inflated links is never in memory at once.
	Read func() (*scenario.Scenario, error)
}

var anyLink = regexp.MustCompile(`#v[0-9]+(:|%3[aA])[\w-]*`)

// mostLinks bounds the submissions in one file.
const mostLinks = 10_000

// Submissions finds a saved scenario, or all the links in any text.
func Submissions(file formats.File) []Submission {
	unreadable := func(err error) []Submission {
		return []Submission{{file.Name, func() (*scenario.Scenario, error) { return nil, err }}}
	}
	if len(file.Data) > scenario.MaxBytes {
		return unreadable(fmt.Errorf("it is over the limit of %d MB", scenario.MaxBytes/1_000_000))
	}
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), file.Data)
	if err != nil {
		return unreadable(err)
	}
	if bytes.HasPrefix(bytes.TrimSpace(text), []byte("{")) {
		return []Submission{{file.Name, func() (*scenario.Scenario, error) { return scenario.Parse(text) }}}
	}
	links := anyLink.FindAll(text, mostLinks+1)
	switch {
	case len(links) > mostLinks:
		return unreadable(fmt.Errorf("it has more links than the limit of %d", mostLinks))
	case len(links) <= 1 && scenario.IsLink(string(text)):
		return []Submission{{file.Name, func() (*scenario.Scenario, error) {
			// The whole text, as mail may have wrapped it.
			if s, err := readLink(text); err == nil || links == nil {
				return s, err
			}
			return readLink(links[0])
		}}}
	case links == nil:
		return unreadable(errors.New("it is neither a scenario nor a link"))
	}
	submissions := make([]Submission, len(links))
	for i, link := range links {
		submissions[i] = Submission{file.Name, func() (*scenario.Scenario, error) { return readLink(link) }}
		if len(links) > 1 {
			submissions[i].Source = strings.TrimSpace(fmt.Sprintf("%s (link %d)", file.Name, i+1))
		}
	}
	return submissions
}

func readLink(link []byte) (*scenario.Scenario, error) {
	text, _, err := scenario.DecodeLink(string(link))
	if err != nil {
		return nil, err
	}
	return scenario.Parse(text)
}
