package scenario

import "reflect"

// shapeChecker compares JSON with the Go type that it is to be read into, in one
// pass that comes before any other. It finds every unknown field, repeated field
// and value of the wrong kind, and stops at the first entry past a limit.
//
// It recurses only as deep as the type. Text that nests deeper has a fault.
type shapeChecker struct {
	cursor
	path   []pathStep
	shapes map[reflect.Type]*shape
	// listed, unless it is nil, hears the length of each list as it ends.
	listed func(path []pathStep, length int)
	faults Faults
	spans  []span
	// undecodable says that some of the text is unchecked, or too long to keep.
	undecodable bool
}

// pathStep is a key or, when that is nil, an index.
type pathStep struct {
	key   []byte
	index int
}

func checkShape(text []byte, target reflect.Type, listed func([]pathStep, int)) (faults Faults, decodable bool) {
	c := shapeChecker{cursor: cursor{text: text}, shapes: map[reflect.Type]*shape{}, listed: listed}
	c.check(c.shapeOf(target))
	c.faults.setPositions(text, c.spans)
	return c.faults, !c.undecodable
}

func (c *shapeChecker) shapeOf(target reflect.Type) *shape {
	for target.Kind() == reflect.Pointer {
		target = target.Elem()
	}
	if c.shapes[target] == nil {
		c.shapes[target] = newShape(target)
	}
	return c.shapes[target]
}

func (c *shapeChecker) part(whole *shape, i int) *shape {
	if whole.parts[i] == nil {
		whole.parts[i] = c.shapeOf(whole.types[i])
	}
	return whole.parts[i]
}

func (c *shapeChecker) check(s *shape) {
	switch first := c.peek(); {
	case s.kind == reflect.Struct && first == '{':
		c.checkStruct(s)
	case s.kind == reflect.Map && first == '{':
		c.checkMap(c.part(s, 0))
	case s.kind == reflect.Slice && first == '[':
		c.checkList(c.part(s, 0))
	default:
		c.checkPlain(s)
	}
}

func (c *shapeChecker) checkPlain(s *shape) {
	start := c.at
	value := c.value()
	if len(value) == 0 {
		return // malformed, as the decoder will find
	}
	if wanted := s.mismatch(value); wanted != "" {
		c.fault(start, "must be %s, not %s", wanted, describe(value))
	} else if len(value) > MaxText+len(`""`) {
		c.fault(start, "is longer than the limit of %d bytes", MaxText)
		c.undecodable = true
	}
}

func (c *shapeChecker) checkStruct(s *shape) {
	var seen uint64
	depth := len(c.path)
	for c.at++; c.more(); {
		start := c.at
		key := c.key()
		c.path = append(c.path[:depth], pathStep{key: key})
		field := s.field(key)
		if field < 0 {
			c.fault(start, "unknown field %q%s", key, Suggest(string(key), s.names))
			field = s.fieldInAnyCase(key)
		} else if seen&(1<<field) != 0 {
			c.fault(start, "%q is given twice", key)
		}
		if field >= 0 {
			seen |= 1 << field
		}
		if field < 0 || c.peek() == 'n' { // scripts write null for an absent field
			c.value()
		} else {
			c.check(c.part(s, field))
		}
	}
	c.path = c.path[:depth]
}

func (c *shapeChecker) checkMap(entry *shape) {
	seen, depth := map[string]bool{}, len(c.path)
	for c.at++; c.more(); {
		start := c.at
		key := c.key()
		if c.path = append(c.path[:depth], pathStep{key: key}); seen[string(key)] {
			c.fault(start, "%q is given twice", key)
		}
		seen[string(key)] = true
		c.checkEntry(entry)
	}
	c.path = c.path[:depth]
}

func (c *shapeChecker) checkList(entry *shape) {
	depth, length := len(c.path), 0
	for c.at++; c.more(); length++ {
		c.path = append(c.path[:depth], pathStep{index: length})
		c.checkEntry(entry)
	}
	if c.path = c.path[:depth]; c.listed != nil && c.faults == nil {
		c.listed(c.path, length)
	}
}

func (c *shapeChecker) checkEntry(entry *shape) {
	if entry.entries.used++; entry.entries.used <= entry.entries.limit {
		c.check(entry)
		return
	}
	// It is the one fault told: the others may come of bad syntax, which is not looked for.
	c.faults, c.spans = nil, nil
	value := c.value()
	c.fault(c.at-len(value), pastLimit, entry.entries.what, entry.entries.limit)
	c.faults[0].tooManyEntries = true
	c.stop()
}

func (c *shapeChecker) stop() { c.at, c.undecodable = len(c.text), true }

// fault marks the text from start to the cursor.
func (c *shapeChecker) fault(start int, format string, args ...any) {
	path := ""
	for _, step := range c.path {
		if step.key != nil {
			path = fieldPath(path, string(step.key))
		} else {
			path = indexPath(path, step.index)
		}
	}
	c.faults.Add(path, format, args...)
	if c.spans = append(c.spans, span{start, c.at}); c.faults.full() {
		c.stop()
	}
}
