package formats

import (
	"bytes"
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/tdewolff/parse/v2"
	"github.com/tdewolff/parse/v2/xml"

	"fogpath/core/scenario"
)

// xmlElement is a start tag. It is valid only until the next one is read.
type xmlElement struct {
	// path names the elements from the root to this one, prefixes included.
	path       [][]byte
	attributes []xmlAttribute
	line       int
}

type xmlAttribute struct{ name, value []byte }

// countTags counts the start tags, roughly: by their first letter, and in all.
func countTags(text []byte) (byLetter [256]int, all int) {
	for at := 1; at < len(text) && all <= mostEntries; at++ {
		if text[at-1] == '<' && text[at] != '/' {
			byLetter[text[at]]++
			all++
		}
	}
	return byLetter, all
}

// walkXML visits each element, and checks that the tags match. It stands on a
// lexer that copies nothing: encoding/xml takes several times as long over the
// files that people drop on the page most often.
func walkXML(text []byte, visit func(*xmlElement) error) error {
	// The lexer writes over line breaks within values, and ends the text with a 0.
	input := parse.NewInputBytes(append(make([]byte, 0, len(text)+1), text...))
	lexer, e, counted := xml.NewLexer(input), xmlElement{line: 1}, 0
	for inTag := false; ; {
		var err error
		kind, token := lexer.Next()
		if kind != xml.AttributeToken && !inTag {
			at := min(input.Offset(), len(text))
			e.line, counted = e.line+bytes.Count(text[counted:at], []byte("\n")), at
		}
		switch kind {
		case xml.StartTagToken:
			e.path, e.attributes, inTag = append(e.path, lexer.Text()), e.attributes[:0], true
			if len(e.path) > scenario.MaxNesting {
				err = errTooDeep
			}
		case xml.AttributeToken:
			if inTag {
				err = e.add(lexer.Text(), lexer.AttrVal())
			}
		case xml.StartTagCloseToken, xml.StartTagCloseVoidToken, xml.StartTagClosePIToken:
			if inTag {
				if err, inTag = visit(&e), false; kind == xml.StartTagCloseVoidToken {
					e.path = e.path[:len(e.path)-1]
				}
			}
		case xml.EndTagToken:
			err = e.close(lexer.Text())
		case xml.DOCTYPEToken:
			if bytes.Contains(token, []byte("<!ENTITY")) {
				err = errors.New("the XML declares entities, which are not read; write their text in place")
			}
		case xml.ErrorToken:
			return atLine(e.line, e.end(input.Offset() < len(text)))
		}
		if err != nil {
			return atLine(e.line, err)
		}
	}
}

func (e *xmlElement) add(name, value []byte) error {
	const mostAttributes = 1000
	last := len(value) - 1
	switch {
	case last < 1 || (value[0] != '"' && value[0] != '\'') || value[last] != value[0] || bytes.IndexByte(value, '<') >= 0:
		return fmt.Errorf("the XML is broken near %s: a quote or > is missing", quoted(string(name)))
	case len(e.attributes) == mostAttributes:
		return fmt.Errorf("an element has more attributes than the limit of %d", mostAttributes)
	}
	e.attributes = append(e.attributes, xmlAttribute{name, value[1:last]})
	return nil
}

func (e *xmlElement) close(name []byte) error {
	if len(e.path) == 0 {
		return fmt.Errorf("the XML is broken: the end tag %s closes nothing", quoted(string(name)))
	}
	open := e.path[len(e.path)-1]
	if e.path = e.path[:len(e.path)-1]; !bytes.Equal(open, name) {
		return fmt.Errorf("the XML is broken: the element %s is closed by %s", quoted(string(open)), quoted(string(name)))
	}
	return nil
}

func (e *xmlElement) end(early bool) error {
	switch {
	case early:
		return errors.New("the XML is broken: it holds a NUL character")
	case len(e.path) > 0:
		return fmt.Errorf("the XML is broken: it ends too soon, within %s", quoted(string(e.path[len(e.path)-1])))
	}
	return nil
}

// nameAt is an element of the path, without its namespace's prefix.
func (e *xmlElement) nameAt(depth int) []byte {
	return e.path[depth][bytes.IndexByte(e.path[depth], ':')+1:]
}

// attribute is empty when it is absent.
func (e *xmlElement) attribute(name string) string {
	for _, a := range e.attributes {
		if string(a.name) == name {
			value := string(bytes.TrimSpace(a.value))
			if strings.Contains(value, "&") {
				return xmlReference.ReplaceAllStringFunc(value, xmlCharacter)
			}
			return value
		}
	}
	return ""
}

var (
	xmlReference = regexp.MustCompile(`&(lt|gt|amp|quot|apos|#\d{1,7}|#x[[:xdigit:]]{1,6});`)
	xmlEntities  = map[string]string{"&lt;": "<", "&gt;": ">", "&amp;": "&", "&quot;": `"`, "&apos;": "'"}
)

func xmlCharacter(reference string) string {
	if character, named := xmlEntities[reference]; named {
		return character
	}
	digits, base := reference[len("&#"):len(reference)-1], 10
	if digits[0] == 'x' {
		digits, base = digits[1:], 16
	}
	code, _ := strconv.ParseInt(digits, base, 32)
	return string(rune(code))
}

// number is nil when the attribute is absent.
func (e *xmlElement) number(name string) (*float64, error) {
	text := e.attribute(name)
	if text == "" {
		return nil, nil
	}
	value, ok := number(text)
	if !ok {
		return nil, notANumber(name, text)
	}
	return &value, nil
}
