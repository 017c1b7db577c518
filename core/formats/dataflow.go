package formats

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"fogpath/core/model"
)

// dataflow turns the files that tasks read and write into data on edges, for
// the formats whose edges carry none themselves. Sizes are in bytes.
type dataflow struct {
	*draft
	fileAt map[string]int
	// writers lists the tasks that write each file.
	writers [][]int
	// written is the size that a task states for its output, by pair(task, file).
	written map[uint64]float64
	reads   []fileUse
	// unsized counts the uses that state no size, of all the uses.
	unsized, uses int
}

type fileUse struct {
	task, file int
	size       float64
}

func newDataflow(format string) *dataflow {
	return &dataflow{draft: newDraft(format), fileAt: map[string]int{}, written: map[uint64]float64{}}
}

// use records that a task reads a file, writes it, or both. Tasks come in order.
func (f *dataflow) use(task int, name, link string, size *float64) error {
	switch use := f.mention(task, name, size); strings.ToLower(strings.TrimSpace(link)) {
	case "input":
		f.reads = append(f.reads, use)
	case "output":
		f.write(use)
	case "inout":
		f.reads = append(f.reads, use)
		f.write(use)
	case "none", "checkpoint", "":
	default:
		return fmt.Errorf("the file %s has the link %s; it should be input or output", quoted(name), quoted(link))
	}
	return nil
}

func (f *dataflow) mention(task int, name string, size *float64) fileUse {
	file, known := f.fileAt[name]
	if !known {
		file = len(f.writers)
		f.fileAt[name], f.writers = file, append(f.writers, nil)
	}
	if f.uses++; size == nil {
		f.unsized++
		return fileUse{task, file, 0}
	}
	return fileUse{task, file, f.size(*size)}
}

func (f *dataflow) write(use fileUse) {
	if _, repeated := f.written[pair(use.task, use.file)]; !repeated {
		f.written[pair(use.task, use.file)] = use.size
		f.writers[use.file] = append(f.writers[use.file], use.task)
	}
}

// finish gives each edge the files that its parent writes and its child reads,
// at the parent's sizes. One name may have many writers, so names are matched
// along declared edges only.
func (f *dataflow) finish(name string) (*Imported, error) {
	graph, err := f.addImpliedEdges()
	if err != nil {
		return nil, err
	}
	lastReader := model.Filled(len(f.writers), model.None)
	external, disputed, unsent := 0, 0, 0
	for _, read := range f.reads {
		if lastReader[read.file] == read.task {
			continue
		}
		lastReader[read.file] = read.task
		if writers := f.writers[read.file]; len(writers) == 0 || (len(writers) == 1 && writers[0] == read.task) {
			f.tasks[read.task].Input += read.size
			external++
			continue
		}
		sent, differs := f.send(read, graph.Parents(read.task))
		if !sent {
			unsent++
		}
		if differs {
			disputed++
		}
	}
	for t := range f.tasks {
		f.tasks[t].Input /= bytesPerMB
	}
	for e := range f.edges {
		f.edges[e].Data /= bytesPerMB
	}
	f.account(external, disputed, unsent)
	return f.finishAcyclic(name)
}

// send adds a file to the edge from each parent that writes it. It walks the
// shorter of the two lists, as either can hold most of the workflow.
func (f *dataflow) send(read fileUse, parents []model.Arc) (sent, differs bool) {
	from := func(writer int) {
		edge, connected := f.edgeAt[pair(writer, read.task)]
		if size, writes := f.written[pair(writer, read.file)]; connected && writes {
			f.edges[edge].Data += size
			sent, differs = true, differs || size != read.size
		}
	}
	if writers := f.writers[read.file]; len(writers) <= len(parents) {
		for _, writer := range writers {
			from(writer)
		}
	} else {
		for _, parent := range parents {
			from(parent.Task)
		}
	}
	return sent, differs
}

func (f *dataflow) account(external, disputed, unsent int) {
	switch {
	case f.unsized > 0 && f.unsized == f.uses:
		f.note("The file has no sizes, so no edge carries data.")
		return
	case len(f.edges) > 0 && !slices.ContainsFunc(f.edges, func(e model.Edge) bool { return e.Data > 0 }):
		f.note("No edge carries data: no parent writes anything that its child reads.")
	}
	if f.unsized > 0 {
		f.note("Took %s without a size as 0.", model.Counted(f.unsized, "file use"))
	}
	if disputed > 0 {
		f.note("Writer and reader state different sizes for %s; the writer's are used.", model.Counted(disputed, "input"))
	}
	if unsent > 0 {
		f.note("No transfer is charged for %s written by a task that is not the reader's parent.", model.Counted(unsent, "input"))
	}
	if external > 0 {
		f.note("Files that no task writes (%s) became their readers' input. Fetching them is free until you give the workflow an origin.", model.Counted(external, "use"))
	}
}

func (f *dataflow) noteCores(multicore int) {
	if multicore > 0 {
		f.note("Ignored the core counts of %s: a task takes one whole instance.", model.Counted(multicore, "task"))
	}
}

// addImpliedEdges makes a reader wait for a file's only writer, where the
// declared edges do not already.
func (f *dataflow) addImpliedEdges() (*model.Graph, error) {
	graph, err := f.graph()
	if err != nil {
		return nil, err
	}
	var doubtful []model.Edge
	for _, read := range f.reads {
		if writers := f.writers[read.file]; len(writers) == 1 && writers[0] != read.task {
			if _, declared := f.edgeAt[pair(writers[0], read.task)]; !declared {
				doubtful = append(doubtful, model.Edge{From: writers[0], To: read.task})
			}
		}
	}
	declared := len(f.edges)
	for _, edge := range unreachable(graph, doubtful) {
		if err := f.connect(edge.From, edge.To, 0); err != nil {
			return nil, err
		}
	}
	if len(f.edges) == declared {
		return graph, nil
	}
	first := f.edges[declared]
	example := fmt.Sprintf("%s reads a file that %s writes", quoted(f.tasks[first.To].ID), quoted(f.tasks[first.From].ID))
	f.note("Added %s that the files imply but nothing declares: %s, for one.", model.Counted(len(f.edges)-declared, "edge"), example)
	if graph, err = f.graph(); err != nil {
		return nil, fmt.Errorf("%w; it closes through a file that one task writes and another reads (%s)", err, example)
	}
	return graph, nil
}

// unreachable returns the pairs with no path from From to To. One sweep, over
// only the stretch of the order that they span, answers for 64 sources.
func unreachable(graph *model.Graph, pairs []model.Edge) (missing []model.Edge) {
	position := make([]int, len(graph.Order))
	for i, t := range graph.Order {
		position[t] = i
	}
	slices.SortStableFunc(pairs, func(a, b model.Edge) int { return cmp.Compare(position[a.From], position[b.From]) })
	reached, ownBit := make([]uint64, len(position)), make([]uint64, len(position))
	for len(pairs) > 0 {
		first, last, count := position[pairs[0].From], 0, 0
		for bit := uint64(1); count < len(pairs); count++ {
			p := pairs[count]
			if ownBit[p.From] == 0 {
				if bit == 0 {
					break
				}
				ownBit[p.From], reached[position[p.From]], bit = bit, bit, bit<<1
			}
			last = max(last, position[p.From], position[p.To])
		}
		for i := first; i <= last; i++ {
			if reached[i] == 0 {
				continue
			}
			for _, child := range graph.Children(graph.Order[i]) {
				if at := position[child.Task]; at <= last {
					reached[at] |= reached[i]
				}
			}
		}
		for _, p := range pairs[:count] {
			if reached[position[p.To]]&ownBit[p.From] == 0 {
				missing = append(missing, p)
			}
		}
		clear(reached[first : last+1])
		pairs = pairs[count:]
	}
	return missing
}
