package algo

import (
	"slices"

	"fogpath/core/model"
	"fogpath/core/plan"
)

// servicePath is a partial critical path with a service chosen for each task.
// A choice is valid if it delays no pinned task and keeps the deadline. A test
// of the path alone would miss side chains, which leave it and join it again,
// so their tasks are timed too.
type servicePath struct {
	p     *plan.Plan
	w     *plan.Windows
	tasks []int
	menus [][]service
	// choice indexes each task's menu.
	choice []int
	// nodes are the path and its side chains, parents first; at[i] is the node of tasks[i].
	nodes []pathNode
	at    []int
}

type pathNode struct {
	task int
	// step is its index on the path, or model.None on a side chain.
	step          int
	parents       []nodeArc
	time          float64
	start, latest float64
}

type nodeArc struct {
	node     int
	transfer float64
}

// newServicePath starts with the fastest services.
func newServicePath(p *plan.Plan, w *plan.Windows, tasks []int, onSale func(machine int) bool) *servicePath {
	path := &servicePath{p: p, w: w, tasks: tasks, choice: make([]int, len(tasks))}
	for _, t := range tasks {
		path.menus = append(path.menus, menu(p, t, onSale))
	}
	e, nodeOf := p.Estimates(), map[int]int{}
	for _, t := range w.Between(tasks[0], tasks[len(tasks)-1]) {
		node := pathNode{task: t, step: model.None, time: e.Least[t]}
		if len(path.at) < len(tasks) && t == tasks[len(path.at)] {
			node.step, path.at = len(path.at), append(path.at, len(path.nodes))
		}
		for _, parent := range p.Parents(t) {
			if from, inside := nodeOf[parent.Task]; inside {
				node.parents = append(node.parents, nodeArc{from, e.Transfer(parent.Data)})
			}
		}
		nodeOf[t], path.nodes = len(path.nodes), append(path.nodes, node)
	}
	return path
}

func (path *servicePath) service(i int) service { return path.menus[i][path.choice[i]] }

// retime works out each node's earliest start and latest finish under the present choice.
func (path *servicePath) retime() {
	for n := range path.nodes {
		node := &path.nodes[n]
		if node.step != model.None {
			node.time = path.service(node.step).time
		}
		node.latest = path.w.LFT[node.task]
		path.renewStart(node)
	}
	for _, node := range slices.Backward(path.nodes) {
		for _, parent := range node.parents {
			from := &path.nodes[parent.node]
			from.latest = min(from.latest, node.latest-node.time-parent.transfer)
		}
	}
}

func (path *servicePath) renewStart(node *pathNode) {
	node.start = path.w.EST[node.task]
	for _, parent := range node.parents {
		from := &path.nodes[parent.node]
		node.start = model.Later(node.start, from.start+from.time+parent.transfer)
	}
}

// slack is how much longer task i could take, as of the last retime.
func (path *servicePath) slack(i int) float64 {
	node := &path.nodes[path.at[i]]
	return node.latest - node.start - node.time
}

// nextStep is the extra time and the saving of task i's next slower service.
func (path *servicePath) nextStep(i int) (extra, saving float64, exists bool) {
	if path.choice[i]+1 == len(path.menus[i]) {
		return 0, 0, false
	}
	now, next := path.service(i), path.menus[i][path.choice[i]+1]
	return next.time - now.time, now.cost - next.cost, true
}

func (path *servicePath) valid() bool {
	path.retime()
	for i := range path.tasks {
		if model.Less(path.slack(i), 0) {
			return false
		}
	}
	return true
}

func (path *servicePath) cost() (cost float64) {
	for i := range path.tasks {
		cost += path.service(i).cost
	}
	return cost
}

// times are the tasks' earliest under the present choice.
func (path *servicePath) times() (starts, finishes []float64) {
	path.retime()
	for _, n := range path.at {
		starts, finishes = append(starts, path.nodes[n].start), append(finishes, path.nodes[n].start+path.nodes[n].time)
	}
	return starts, finishes
}
