package formats

import (
	"errors"
	"slices"
	"strings"

	"fogpath/core/scenario"
)

// dotParser builds the draft as it reads. A syntax tree from a general parser
// would lose the lines that messages name, meet the limits only when complete,
// and recurse along a -> b -> c, which overflows a browser's stack.
type dotParser struct {
	dotGraph
	lexer dotLexer
	token dotToken
	// sketch is a file of bare statements, with no digraph around them.
	sketch bool
	depth  int
	// mentioned are the tasks named so far in the present outermost statement.
	mentioned []int
	// pairs counts the edges written, repeats included: {…} -> {…} makes many from little text.
	pairs int
	// statementsRead includes those that add nothing.
	statementsRead int
}

// dotDefaults are the attributes set by node [...] and edge [...].
type dotDefaults struct{ node, edge dotAttributes }

func (p *dotParser) advance() dotToken {
	passed := p.token
	p.token = p.lexer.next()
	return passed
}

func (p *dotParser) accept(kind byte) bool {
	if p.token.kind != kind {
		return false
	}
	p.advance()
	return true
}

func (p *dotParser) expected(what string) error {
	switch p.token.kind {
	case dotEnd:
		return faultAt(p.token.line, "the DOT ends too soon: expected %s", what)
	case dotUnclosed:
		return faultAt(p.token.line, "a %s is never closed", p.token.text)
	case dotUndirected:
		return faultAt(p.token.line, "the edge -- has no direction; write ->")
	}
	return faultAt(p.token.line, "expected %s, not %s", what, quoted(p.token.text))
}

func (p *dotParser) name(what string) (dotToken, error) {
	if !p.token.isName() {
		return dotToken{}, p.expected(what)
	}
	return p.advance(), nil
}

func (p *dotParser) file() error {
	if p.advance(); p.sketch {
		return p.statements(dotEnd, dotDefaults{})
	}
	if p.token.is("strict") {
		p.advance()
	}
	if keyword := p.advance(); !keyword.is("digraph") {
		return faultAt(keyword.line, "the graph is undirected; a workflow is a digraph, with edges a -> b")
	}
	if p.token.isName() {
		p.advance()
	}
	if !p.accept('{') {
		return p.expected("{")
	}
	if err := p.statements('}', dotDefaults{}); err != nil {
		return err
	}
	if p.accept(';'); p.token.kind != dotEnd {
		return p.expected("the end of the file after one graph")
	}
	return nil
}

func (p *dotParser) statements(closing byte, defaults dotDefaults) error {
	for !p.accept(closing) {
		if p.token.kind == dotEnd {
			return p.expected("}")
		}
		if p.accept(';') || p.accept(',') {
			continue
		}
		if p.statementsRead++; p.statementsRead > mostEntries {
			return atLine(p.token.line, tooManyEntries("statements"))
		}
		if err := p.statement(&defaults); err != nil {
			return err
		}
		if p.depth == 0 {
			p.mentioned = p.mentioned[:0]
		}
	}
	return nil
}

func (p *dotParser) statement(defaults *dotDefaults) error {
	if first := p.token; first.isName() {
		ahead := p.lexer
		switch next := ahead.next().kind; {
		case next == '=':
			return p.attribute(p.setGraphAttribute)
		case next == '[' && first.is("graph"):
			p.advance()
			return p.attributes(p.setGraphAttribute)
		case next == '[' && first.is("node"):
			p.advance()
			return p.attributes(defaults.node.set)
		case next == '[' && first.is("edge"):
			p.advance()
			return p.attributes(defaults.edge.set)
		}
	}
	return p.chain(*defaults)
}

// chain reads tasks, or groups of tasks with arrows between them.
func (p *dotParser) chain(defaults dotDefaults) error {
	line, bounds := p.token.line, append(make([]int, 0, 4), len(p.mentioned))
	for more := true; more; more = p.accept(dotArrow) {
		if err := p.group(defaults); err != nil {
			return err
		}
		if bounds = append(bounds, len(p.mentioned)); len(bounds) > scenario.MaxEdges+2 {
			return atLine(line, errTooManyEdges)
		}
	}
	group := func(i int) []int { return p.mentioned[bounds[i]:bounds[i+1]] }
	var given dotAttributes
	if len(bounds) > 2 {
		given = defaults.edge
	}
	if err := p.attributes(given.set); err != nil {
		return err
	}
	if len(bounds) == 2 {
		for _, task := range group(0) {
			p.describe(task, given)
		}
		return nil
	}
	data := p.data(given)
	for i := range len(bounds) - 2 {
		if p.pairs += len(group(i)) * len(group(i+1)); p.pairs > 2*scenario.MaxEdges {
			return atLine(line, errTooManyEdges)
		}
		for _, from := range group(i) {
			for _, to := range group(i + 1) {
				if err := p.connect(from, to, data); err != nil {
					return atLine(line, err)
				}
			}
		}
	}
	return nil
}

// group adds a subgraph's tasks, or a list of tasks, to those mentioned.
func (p *dotParser) group(defaults dotDefaults) error {
	if p.token.kind == '{' || p.token.is("subgraph") {
		return p.subgraph(defaults)
	}
	for {
		line := p.token.line
		if err := p.node(defaults.node); err != nil {
			return err
		}
		if !p.accept(',') || !p.token.isName() || p.token.line != line {
			return nil
		}
	}
}

func (p *dotParser) subgraph(defaults dotDefaults) error {
	if p.accept(dotWord) && p.token.isName() {
		p.advance()
	}
	if !p.accept('{') {
		return p.expected("{")
	}
	if p.depth++; p.depth > scenario.MaxNesting {
		return atLine(p.token.line, errTooDeep)
	}
	start := len(p.mentioned)
	err := p.statements('}', defaults)
	p.depth--
	slices.Sort(p.mentioned[start:])
	p.mentioned = p.mentioned[:start+len(slices.Compact(p.mentioned[start:]))]
	return err
}

var errPortInSketch = errors.New("a colon has no meaning in a sketch; put the name in quotes, or give a run time as a [work=5]")

func (p *dotParser) node(defaults dotAttributes) error {
	name, err := p.name("a task's name")
	if err != nil {
		return err
	}
	// In a sketch, "load data -> train" has two tasks, where Graphviz would see three.
	if p.sketch && p.depth == 0 && p.token.kind == dotWord && p.token.line == name.line {
		words := []string{name.text}
		for p.token.kind == dotWord && p.token.line == name.line {
			words = append(words, p.advance().text)
		}
		name.text = strings.Join(words, " ")
	}
	for p.accept(':') {
		if p.sketch {
			return atLine(name.line, errPortInSketch)
		}
		if _, err := p.name("a port"); err != nil {
			return err
		}
	}
	task, known := p.taskAt[name.text]
	if !known {
		if task, err = p.addTask(strings.Clone(name.text)); err != nil {
			return atLine(name.line, err)
		}
		p.describe(task, defaults)
	}
	p.mentioned = append(p.mentioned, task)
	return nil
}

func (p *dotParser) attributes(set func(key, value string) error) error {
	for p.accept('[') {
		for !p.accept(']') {
			if p.accept(',') || p.accept(';') {
				continue
			}
			if err := p.attribute(set); err != nil {
				return err
			}
		}
	}
	return nil
}

func (p *dotParser) attribute(set func(key, value string) error) error {
	key, err := p.name("an attribute or ]")
	if err != nil {
		return err
	}
	if !p.accept('=') {
		if _, numeric := number(key.text); numeric {
			return faultAt(key.line, "the number %s has no attribute; write work=2.5 or data=2.5, with a decimal point", key.text)
		}
		return p.expected("= after " + quoted(key.text))
	}
	value, err := p.name("a value")
	if err != nil {
		return err
	}
	return atLine(value.line, set(key.text, value.text))
}
