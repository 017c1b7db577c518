package formats

import (
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"strings"

	"fogpath/core/model"
	"fogpath/core/scenario"
)

// daxReader reads Pegasus DAX 2 and 3. It counts the elements, as the totals in
// the root are often wrong, and takes them in any order.
type daxReader struct {
	*dataflow
	// open is the path from the root to the present element.
	open []string
	// child is the task that the open <child> names.
	child string
	// declared are the edges, which may name jobs that come later.
	declared                []declaredEdge
	multicore, subworkflows int
}

type declaredEdge struct {
	from, to string
	data     float64
	line     int
}

func (d *draft) connectAll(edges []declaredEdge) error {
	for _, edge := range edges {
		if err := d.connectIDs(edge.from, edge.to, edge.data); err != nil {
			return atLine(edge.line, err)
		}
	}
	return nil
}

func readDAX(name string, text []byte) (*Imported, error) {
	r := daxReader{dataflow: newDataflow("Pegasus DAX")}
	decoder := xml.NewDecoder(bytes.NewReader(text))
	// The text is already decoded, whatever its declaration says.
	decoder.CharsetReader = func(_ string, input io.Reader) (io.Reader, error) { return input, nil }
	for {
		line, _ := decoder.InputPos()
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			break
		}
		if syntax, ok := errors.AsType[*xml.SyntaxError](err); ok {
			return nil, faultAt(syntax.Line, "the XML is broken: %s", strings.Replace(syntax.Msg, "unexpected EOF", "it ends too soon", 1))
		}
		if err == nil {
			err = r.take(token, line)
		}
		if err != nil {
			return nil, atLine(line, err)
		}
	}
	if err := r.connectAll(r.declared); err != nil {
		return nil, err
	}
	r.noteCores(r.multicore)
	if r.subworkflows > 0 {
		r.note("Kept %s as single tasks, without opening them.", model.Counted(r.subworkflows, "sub-workflow"))
	}
	return r.finish(name)
}

func (d *draft) noteCores(multicore int) {
	if multicore > 0 {
		d.note("Ignored the core counts of %s: a task takes one whole instance.", model.Counted(multicore, "task"))
	}
}

func (r *daxReader) take(token xml.Token, line int) error {
	switch token := token.(type) {
	case xml.StartElement:
		if r.open = append(r.open, token.Name.Local); len(r.open) > scenario.MaxNesting {
			return errTooDeep
		}
		return r.element(token, line)
	case xml.EndElement:
		r.open = r.open[:len(r.open)-1]
	case xml.Directive:
		if bytes.Contains(token, []byte("<!ENTITY")) {
			return errors.New("the XML declares entities, which are not read; write their text in place")
		}
	}
	return nil
}

func isJob(element string) bool { return element == "job" || element == "dag" || element == "dax" }

func (r *daxReader) element(e xml.StartElement, line int) error {
	name, depth := e.Name.Local, len(r.open)
	switch {
	case depth == 1 && name != "adag":
		return fmt.Errorf("this is XML, but not Pegasus DAX: its root is %s, not \"adag\"", quoted(name))
	case depth == 2 && isJob(name):
		return r.job(e)
	case depth == 2 && name == "child":
		r.child = attribute(e, "ref")
	case depth == 3 && name == "parent" && r.open[1] == "child":
		if len(r.declared) == scenario.MaxEdges {
			return errTooManyEdges
		}
		r.declared = append(r.declared, declaredEdge{from: attribute(e, "ref"), to: r.child, line: line})
	case depth == 3 && name == "uses" && isJob(r.open[1]):
		size, err := numericAttribute(e, "size")
		if err != nil {
			return err
		}
		file := attribute(e, "file")
		if file == "" {
			file = attribute(e, "name")
		}
		return r.use(len(r.tasks)-1, file, attribute(e, "link"), size)
	}
	return nil
}

func (r *daxReader) job(e xml.StartElement) error {
	task, err := r.addTask(attribute(e, "id"))
	if err != nil {
		return err
	}
	r.tasks[task].Kind = attribute(e, "name")
	if cores, _ := number(attribute(e, "cores")); cores > 1 {
		r.multicore++
	}
	if e.Name.Local != "job" {
		r.subworkflows++
	}
	runtime, err := numericAttribute(e, "runtime")
	if runtime != nil {
		r.setWork(task, *runtime)
	}
	return err
}

func attribute(e xml.StartElement, name string) string {
	for _, a := range e.Attr {
		if a.Name.Local == name {
			return strings.TrimSpace(a.Value)
		}
	}
	return ""
}

// numericAttribute is nil when the attribute is absent.
func numericAttribute(e xml.StartElement, name string) (*float64, error) {
	text := attribute(e, name)
	if text == "" {
		return nil, nil
	}
	value, ok := number(text)
	if !ok {
		return nil, notANumber(name, text)
	}
	return &value, nil
}

func notANumber(what, text string) error {
	return fmt.Errorf("the %s %s is not a number such as 12.5", what, quoted(text))
}
