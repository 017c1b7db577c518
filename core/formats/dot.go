package formats

import (
	"bytes"
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"fogpath/core/model"
	"fogpath/core/scenario"
)

// dotDialect is told by the name of the attribute that holds an amount.
type dotDialect uint8

const (
	// dotPlain has work in seconds and data in MB, as Fogpath writes them.
	dotPlain dotDialect = iota + 1
	// dotAuckland has Weight: a time, on tasks and edges alike.
	dotAuckland
	// dotSimGrid, which is DAGGEN's too, has size: flop on tasks and bytes on edges.
	dotSimGrid
)

// dotAttributes are those of a task or an edge that mean something here.
type dotAttributes struct {
	amount              float64
	dialect             dotDialect
	input, memory, disk float64
	kind                string
	// hasLookalike is set by an attribute that may have been meant as the amount.
	hasLookalike bool
}

func (a *dotAttributes) set(key, value string) error {
	var target *float64
	switch key {
	case "work", "data", "duration", "runtime":
		target, a.dialect = &a.amount, dotPlain
	case "Weight":
		target, a.dialect = &a.amount, dotAuckland
	case "size":
		target, a.dialect = &a.amount, dotSimGrid
	case "input":
		target = &a.input
	case "memory":
		target = &a.memory
	case "disk":
		target = &a.disk
	case "kind", "category":
		a.kind = strings.Clone(value)
	case "weight", "cost", "time", "label":
		_, numeric := number(value)
		a.hasLookalike = a.hasLookalike || numeric
	}
	if target == nil {
		return nil
	}
	var ok bool
	if *target, ok = number(value); !ok {
		return notANumber(key, value)
	}
	return nil
}

// dotGraph gives meaning to what the parser reads.
type dotGraph struct {
	*draft
	seen       [dotSimGrid + 1]bool
	lookalikes bool
	// processors is the count that an Auckland file states, or 0.
	processors int
}

func (g *dotGraph) setGraphAttribute(key, value string) error {
	if key == "Number of processors" {
		g.processors, _ = strconv.Atoi(value)
	}
	return nil
}

func (g *dotGraph) describe(t int, given dotAttributes) {
	if given.dialect != 0 {
		g.setWork(t, g.amount(given, flopPerGflop))
	}
	g.lookalikes = g.lookalikes || given.hasLookalike
	task := &g.tasks[t]
	task.Kind, task.Input = cmp.Or(given.kind, task.Kind), cmp.Or(g.size(given.input), task.Input)
	task.Memory, task.Disk = cmp.Or(g.size(given.memory), task.Memory), cmp.Or(g.size(given.disk), task.Disk)
}

func (g *dotGraph) data(given dotAttributes) float64 {
	g.lookalikes = g.lookalikes || given.hasLookalike
	return g.amount(given, bytesPerMB)
}

func (g *dotGraph) amount(given dotAttributes, simGridUnit float64) float64 {
	if g.seen[given.dialect] = true; given.dialect == dotSimGrid {
		return given.amount / simGridUnit
	}
	return given.amount
}

// isDOT looks for the opening of a graph: its keyword, perhaps a name, and a brace.
func isDOT(text []byte) bool {
	lexer := dotLexer{rest: string(opening(text))}
	token := lexer.next()
	if token.is("strict") {
		token = lexer.next()
	}
	second, third := lexer.next(), lexer.next()
	return token.is("digraph") || (token.is("graph") && (second.kind == '{' || third.kind == '{'))
}

func isSketch(text []byte) bool {
	return slices.ContainsFunc([]string{"->", "→"}, func(arrow string) bool { return bytes.Contains(text, []byte(arrow)) })
}

// processorsInName finds the 4 in Auckland's 4p_Fork_Nodes_10. It outranks the
// file's own count, which can be of the processors used and not those offered.
var processorsInName = regexp.MustCompile(`^(\d{1,4})p_`)

func readDOT(name string, text []byte, sketch bool) (*Imported, error) {
	p := dotParser{dotGraph: dotGraph{draft: newDraft("DOT")}, lexer: dotLexer{string(text), 1}, sketch: sketch}
	arrows := bytes.Count(text, []byte("->"))
	p.expect(max(0, lineAt(text, len(text))-arrows), arrows)
	if err := p.file(); err != nil {
		return nil, err
	}
	if p.seen[dotSimGrid] {
		p.note("The size attributes are taken as DAGGEN and SimGrid write them: flop on tasks, bytes on edges. %s", gflopNote)
	} else {
		p.missingWork = defaultWork
	}
	if p.seen[dotAuckland] {
		p.note("The Weight attributes are taken as times in seconds, on tasks and on edges.")
		p.edgesAreTimes, p.missingWork = true, 0
		if match := processorsInName.FindStringSubmatch(stem(name)); match != nil {
			count, _ := strconv.Atoi(match[1])
			p.setProcessors(count, "file's name")
		} else {
			p.setProcessors(p.processors, "file")
		}
	}
	if p.lookalikes && !p.seen[dotAuckland] && !p.seen[dotSimGrid] && !p.seen[dotPlain] {
		p.note("Numbers in weight, cost, time and label are not read. Write a [work=5] for a task's seconds, and a -> b [data=2] for an edge's MB.")
	}
	return p.finish(name)
}

// setProcessors gives a format whose edges are times the hardware that it names.
func (d *draft) setProcessors(count int, source string) {
	if count > 0 && count <= scenario.MaxInstances {
		d.platform = scenario.Processors(count)
		d.note("The hardware is %s, as the %s says, at a bandwidth of 1.", model.Counted(count, "identical processor"), source)
	}
}
