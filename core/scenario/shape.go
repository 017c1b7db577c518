package scenario

import (
	"bytes"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"
)

// shapeChecker compares JSON with the Go type that it is to be read into. It
// finds every unknown field, repeated field and value of the wrong kind.
type shapeChecker struct {
	cursor
	path   []pathStep
	fields map[reflect.Type]*structFields
	quotas map[reflect.Type]*quota
	faults Faults
	spans  []span
	// overfull says that a limit is passed, so the text must not be decoded.
	overfull bool
}

// pathStep is a key or, when that is nil, an index.
type pathStep struct {
	key   []byte
	index int
}

type structFields struct {
	names []string
	types []reflect.Type
}

var (
	countType    = reflect.TypeFor[Count]()
	platformType = reflect.TypeFor[Platform]()
)

func checkShape(text []byte, target reflect.Type) (faults Faults, decodable bool) {
	c := shapeChecker{cursor: cursor{text: text}, fields: map[reflect.Type]*structFields{}, quotas: map[reflect.Type]*quota{}}
	c.check(target)
	c.faults.setPositions(text, c.spans)
	return c.faults, !c.overfull
}

func (c *shapeChecker) check(target reflect.Type) {
	for target.Kind() == reflect.Pointer {
		target = target.Elem()
	}
	first, kind := c.peek(), target.Kind()
	start := c.at
	switch {
	case kind == reflect.Struct && first == '{':
		c.checkStruct(c.fieldsOf(target))
	case kind == reflect.Map && first == '{':
		c.checkMap(target.Elem())
	case kind == reflect.Slice && first == '[':
		c.checkList(target.Elem())
	default:
		value := c.value()
		if wanted := mismatch(target, value); wanted != "" {
			c.fault(start, "must be %s, not %s", wanted, describe(value))
		} else if len(value) > MaxText+len(`""`) {
			c.fault(start, "is longer than the limit of %d bytes", MaxText)
			c.overfull = true
		}
	}
}

// mismatch says what a plain value should have been, or "" if it fits.
func mismatch(target reflect.Type, value []byte) string {
	first, kind := value[0], target.Kind()
	isNumber := first == '-' || (first >= '0' && first <= '9')
	fits, wanted := false, "an object in { }"
	switch {
	case target == countType:
		fits, wanted = string(value) == unlimitedJSON || isWhole(value), "a whole number or "+unlimitedJSON
	case target == platformType:
		fits, wanted = first == '"' && len(value) > 2, "an object in { } or a preset's name"
	case kind == reflect.Float64:
		fits, wanted = isNumber && isFinite(value), "a number"
	case kind == reflect.Int || kind == reflect.Int64:
		fits, wanted = isWhole(value), "a whole number of up to 18 digits"
	case kind == reflect.String:
		fits, wanted = first == '"', "text in quotes"
	case kind == reflect.Bool:
		fits, wanted = first == 't' || first == 'f', "true or false"
	case kind == reflect.Interface:
		fits, wanted = first == '"' || first == 't' || first == 'f' || (isNumber && isFinite(value)), "a number, text, true or false"
	case kind == reflect.Slice:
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
	if len(number) < 300 && !bytes.ContainsAny(number, "eE") {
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

func (c *shapeChecker) checkStruct(fields *structFields) {
	var seen uint64
	c.eachKey(func(key []byte, start int) {
		field := slices.IndexFunc(fields.names, func(name string) bool { return name == string(key) })
		switch {
		case field < 0:
			if len(c.faults) <= maxFaults {
				c.fault(start, "unknown field %q%s", key, Suggest(string(key), fields.names))
			}
			// The decoder ignores case, so what it would read has to be counted.
			if field = slices.IndexFunc(fields.names, func(name string) bool { return strings.EqualFold(name, string(key)) }); field < 0 {
				c.value()
				return
			}
		case seen&(1<<field) != 0:
			c.fault(start, "%q is given twice", key)
		}
		seen |= 1 << field
		if c.peek() == 'n' { // scripts write null for an absent field
			c.value()
			return
		}
		c.check(fields.types[field])
	})
}

func (c *shapeChecker) checkMap(element reflect.Type) {
	seen, room := map[string]bool{}, c.quotaOf(element)
	c.eachKey(func(key []byte, start int) {
		if !c.admit(room) {
			return
		}
		if seen[string(key)] {
			c.fault(start, "%q is given twice", key)
		}
		seen[string(key)] = true
		c.check(element)
	})
}

func (c *shapeChecker) eachKey(visit func(key []byte, start int)) {
	depth := len(c.path)
	for c.at++; c.more(); {
		start := c.at
		key := c.key()
		c.path = append(c.path[:depth], pathStep{key: key})
		visit(key, start)
	}
	c.path = c.path[:depth]
}

func (c *shapeChecker) checkList(element reflect.Type) {
	depth, room := len(c.path), c.quotaOf(element)
	c.at++
	for index := 0; c.more(); index++ {
		if c.path = append(c.path[:depth], pathStep{index: index}); c.admit(room) {
			c.check(element)
		}
	}
	c.path = c.path[:depth]
}

func (c *shapeChecker) quotaOf(entry reflect.Type) *quota {
	if c.quotas[entry] == nil {
		c.quotas[entry] = quotaFor(entry)
	}
	return c.quotas[entry]
}

// admit counts the next entry, or steps over it if there is no more room.
func (c *shapeChecker) admit(room *quota) bool {
	if room.used++; room.used <= room.limit {
		return true
	}
	c.peek()
	start := c.at
	if c.value(); !c.overfull {
		c.fault(start, pastLimit, room.what, room.limit)
	}
	c.overfull = true
	return false
}

func (c *shapeChecker) fieldsOf(target reflect.Type) *structFields {
	fields := c.fields[target]
	if fields == nil {
		fields = &structFields{}
		for field := range target.Fields() {
			if name, _, _ := strings.Cut(field.Tag.Get("json"), ","); name != "-" && name != "" {
				fields.names, fields.types = append(fields.names, name), append(fields.types, field.Type)
			}
		}
		c.fields[target] = fields
	}
	return fields
}

// fault marks the text from start to the cursor.
func (c *shapeChecker) fault(start int, format string, args ...any) {
	if len(c.faults) > maxFaults {
		return
	}
	path := ""
	for _, step := range c.path {
		if step.key != nil {
			path = fieldPath(path, string(step.key))
		} else {
			path = indexPath(path, step.index)
		}
	}
	c.faults.Add(path, format, args...)
	c.spans = append(c.spans, span{start, c.at})
}
