package formats

import (
	"cmp"
	"fmt"

	"fogpath/core/scenario"
)

// daxReader reads Pegasus DAX 2 and 3. It counts the elements, as the totals in
// the root are often wrong, and takes them in any order.
type daxReader struct {
	*dataflow
	// child is the task that the open <child> names.
	child                   string
	declared                []declaredEdge
	multicore, subworkflows int
}

func readDAX(name string, text []byte) (*Imported, error) {
	r := daxReader{dataflow: newDataflow("Pegasus DAX")}
	tags, elements := countTags(text)
	if elements > mostEntries {
		return nil, tooManyEntries("elements")
	}
	r.expect(tags['j'], tags['p']) // <job and <parent
	r.declared, r.reads = make([]declaredEdge, 0, cap(r.edges)), make([]fileUse, 0, tags['u'])
	if err := walkXML(text, r.element); err != nil {
		return nil, err
	}
	if err := r.connectAll(r.declared); err != nil {
		return nil, err
	}
	r.noteCores(r.multicore)
	if r.subworkflows > 0 {
		r.note("Sub-workflows (%d) are not opened: each is one task.", r.subworkflows)
	}
	return r.finish(name)
}

func isJob(element []byte) bool {
	return string(element) == "job" || string(element) == "dag" || string(element) == "dax"
}

func (r *daxReader) element(e *xmlElement) error {
	depth := len(e.path) - 1
	switch name := e.nameAt(depth); {
	case depth == 0 && string(name) != "adag":
		return fmt.Errorf("this is XML, but not Pegasus DAX: its root is %s, not \"adag\"", quoted(string(name)))
	case depth == 1 && isJob(name):
		return r.job(e)
	case depth == 1 && string(name) == "child":
		r.child = e.attribute("ref")
	case depth == 2 && string(name) == "parent" && string(e.nameAt(1)) == "child":
		if len(r.declared) == scenario.MaxEdges {
			return errTooManyEdges
		}
		r.declared = append(r.declared, declaredEdge{from: e.attribute("ref"), to: r.child, line: e.line})
	case depth == 2 && string(name) == "uses" && isJob(e.nameAt(1)):
		size, err := e.number("size")
		if err != nil {
			return err
		}
		return r.use(len(r.tasks)-1, cmp.Or(e.attribute("file"), e.attribute("name")), e.attribute("link"), size)
	}
	return nil
}

func (r *daxReader) job(e *xmlElement) error {
	task, err := r.addTask(e.attribute("id"))
	if err != nil {
		return err
	}
	r.tasks[task].Kind = e.attribute("name")
	if cores, _ := e.number("cores"); cores != nil && *cores > 1 {
		r.multicore++
	}
	if string(e.nameAt(1)) != "job" {
		r.subworkflows++
	}
	runtime, err := e.number("runtime")
	if runtime != nil {
		r.setWork(task, *runtime)
	}
	return err
}
