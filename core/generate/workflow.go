package generate

import (
	"math"

	"fogpath/core/model"
	"fogpath/core/portable"
)

// Workflow is a generated graph. Every edge runs from a lower task to a higher.
type Workflow struct {
	Tasks []Task
	Edges []model.Edge
}

// Task is a generated task, in seconds at speed 1 and megabytes.
type Task struct {
	Kind                      string
	Work, Input, Memory, Disk float64
	// Offers, when asked for, lists the task's services from fastest to slowest.
	Offers []Offer
}

// CriticalPath is the most work along any path: the time that the workflow
// takes on unlimited machines of speed 1, if data moves at once.
func (w *Workflow) CriticalPath() float64 {
	graph, _ := model.NewGraph(len(w.Tasks), w.Edges)
	finish, longest := make([]float64, len(w.Tasks)), 0.0
	for t, task := range w.Tasks {
		for _, parent := range graph.Parents(t) {
			finish[t] = max(finish[t], finish[parent.Task])
		}
		finish[t] += task.Work
		longest = max(longest, finish[t])
	}
	return longest
}

// builder is a workflow in the making, with the numbers that it draws from.
type builder struct {
	Workflow
	*portable.Rand
}

// task adds a task and returns its number.
func (b *builder) task(kind string, work, input float64) int {
	b.Tasks = append(b.Tasks, Task{Kind: kind, Work: rounded(work), Input: rounded(input)})
	return len(b.Tasks) - 1
}

func (b *builder) edge(from, to int, data float64) {
	b.Edges = append(b.Edges, model.Edge{From: from, To: to, Data: rounded(data)})
}

// after adds a task that waits for one parent's data.
func (b *builder) after(parent int, data float64, kind string, work, input float64) int {
	t := b.task(kind, work, input)
	b.edge(parent, t, data)
	return t
}

// gather makes a task wait for many parents, each sending low to high MB.
func (b *builder) gather(parents []int, to int, low, high float64) {
	for _, parent := range parents {
		b.edge(parent, to, b.Between(low, high))
	}
}

// split divides a total into parts of at least 1, which stray from an equal
// share by about the given fraction.
func (b *builder) split(total, parts int, spread float64) []int {
	ends, sum := make([]float64, parts), 0.0
	for i := range ends {
		sum += b.Between(1-spread, 1+spread)
		ends[i] = sum
	}
	sizes, given := make([]int, parts), 0
	for i, end := range ends {
		upTo := int(math.Round(end / sum * float64(total-parts)))
		sizes[i], given = 1+upTo-given, upTo
	}
	return sizes
}

// rounded keeps four significant digits, and whole numbers in full, so that a
// workflow reads well when written out.
func rounded(value float64) float64 {
	scale := 1.0
	for value*scale < 1000 && scale < 1e15 {
		scale *= 10
	}
	return math.Round(value*scale) / scale
}
