package scenario

import (
	"bytes"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"
)

// shape is what a Go type asks of the JSON that is read into it.
type shape struct {
	target reflect.Type
	kind   reflect.Kind
	// A struct has a name and a type for each field; a list or a map has the one
	// type of its entries. parts are their shapes, each found when first needed.
	names []string
	types []reflect.Type
	parts []*shape
	// entries counts the values of this shape in all of a document's lists and maps.
	entries quota
}

func newShape(target reflect.Type) *shape {
	s := &shape{target: target, kind: target.Kind(), entries: quotaFor(target)}
	switch s.kind {
	case reflect.Struct:
		for field := range target.Fields() {
			if name, _, _ := strings.Cut(field.Tag.Get("json"), ","); name != "-" && name != "" {
				s.names, s.types = append(s.names, name), append(s.types, field.Type)
			}
		}
	case reflect.Slice, reflect.Map:
		s.types = []reflect.Type{target.Elem()}
	}
	s.parts = make([]*shape, len(s.types))
	return s
}

// field is the index of the field that a key names, or -1.
func (s *shape) field(key []byte) int {
	for i, name := range s.names {
		if name == string(key) {
			return i
		}
	}
	return -1
}

// fieldInAnyCase is the field that the decoder would read a key into.
func (s *shape) fieldInAnyCase(key []byte) int {
	return slices.IndexFunc(s.names, func(name string) bool { return strings.EqualFold(name, string(key)) })
}

var (
	countType    = reflect.TypeFor[Count]()
	platformType = reflect.TypeFor[Platform]()
)

// mismatch says what a plain value should have been, or "" if it fits.
func (s *shape) mismatch(value []byte) string {
	first := value[0]
	isNumber := first == '-' || (first >= '0' && first <= '9')
	fits, wanted := false, "an object in { }"
	switch {
	case s.kind == reflect.String:
		fits, wanted = first == '"', "text in quotes"
	case s.kind == reflect.Float64:
		fits, wanted = isNumber && isFinite(value), "a number"
	case s.target == countType:
		fits, wanted = string(value) == unlimitedJSON || isWhole(value), "a whole number or "+unlimitedJSON
	case s.target == platformType:
		fits, wanted = first == '"' && len(value) > 2, "an object in { } or a preset's name"
	case s.kind == reflect.Int || s.kind == reflect.Int64:
		fits, wanted = isWhole(value), "a whole number of up to 18 digits"
	case s.kind == reflect.Bool:
		fits, wanted = first == 't' || first == 'f', "true or false"
	case s.kind == reflect.Interface:
		fits, wanted = first == '"' || first == 't' || first == 'f' || (isNumber && isFinite(value)), "a number, text, true or false"
	case s.kind == reflect.Slice:
		wanted = "a list in [ ]"
	}
	if fits {
		return ""
	}
	return wanted
}

func isWhole(value []byte) bool {
	number, err := strconv.ParseInt(string(value), 10, 64)
	return err == nil && number < 1e18 && number > -1e18
}

func isFinite(number []byte) bool {
	if len(number) < 300 && !slices.ContainsFunc(number, func(c byte) bool { return c == 'e' || c == 'E' }) {
		return true
	}
	_, err := strconv.ParseFloat(string(number), 64)
	return err == nil
}

func describe(value []byte) string {
	switch value[0] {
	case '{':
		return "an object"
	case '[':
		return "a list"
	}
	if whole, found := bytes.CutSuffix(value, []byte(".0")); found && isWhole(whole) {
		return fmt.Sprintf("%s, with its decimal point", value)
	}
	return fmt.Sprintf("%.40s", value)
}
