package formats

import (
	"fmt"

	"fogpath/core/model"
	"fogpath/core/scenario"
)

// sagaFile is a problem instance of SAGA and DAGBench.
type sagaFile struct {
	TaskGraph struct {
		Tasks []struct {
			Name identifier
			Cost *float64
		}
		Dependencies []struct {
			Source, Target identifier
			Size           float64
		}
	} `json:"task_graph"`
	Network sagaNetwork
}

type sagaNetwork struct {
	Nodes []struct {
		Name  identifier
		Speed *float64
	}
	Edges []struct {
		Source, Target identifier
		Speed          float64
	}
}

func readSAGA(name string, text []byte, outline jsonOutline) (*Imported, error) {
	var file sagaFile
	if err := decodeJSON(text, outline, &file); err != nil {
		return nil, err
	}
	d := newDraft("SAGA JSON")
	d.expect(len(file.TaskGraph.Tasks), len(file.TaskGraph.Dependencies))
	for _, task := range file.TaskGraph.Tasks {
		t, err := d.addTask(string(task.Name))
		if err != nil {
			return nil, err
		}
		if task.Cost != nil {
			d.setWork(t, *task.Cost)
		}
	}
	for _, edge := range file.TaskGraph.Dependencies {
		if err := d.connectIDs(string(edge.Source), string(edge.Target), edge.Size); err != nil {
			return nil, err
		}
	}
	d.note("The file states no units: costs are taken as seconds at speed 1, and sizes as MB.")
	if len(file.Network.Nodes) > 0 {
		if err := d.setSAGANetwork(file.Network); err != nil {
			return nil, err
		}
	}
	return d.finish(name)
}

func (d *draft) setSAGANetwork(given sagaNetwork) error {
	nodes := directory{what: "network node"}
	for _, node := range given.Nodes {
		nodes.add(string(node.Name))
	}
	hardware, err := newNetwork(nodes.ids)
	if err != nil {
		return err
	}
	for i, node := range given.Nodes {
		if node.Speed == nil || *node.Speed <= 0 {
			return fmt.Errorf("the network node %s needs a speed above 0", quoted(string(node.Name)))
		}
		hardware.machines[i].Speed = new(asRate(*node.Speed))
	}
	count := len(given.Nodes)
	speeds := make([]float64, count*count)
	for _, link := range given.Edges {
		from, err := nodes.find(string(link.Source))
		if err != nil {
			return err
		}
		to, err := nodes.find(string(link.Target))
		if err != nil {
			return err
		}
		if speeds[from*count+to] = link.Speed; speeds[to*count+from] == 0 {
			speeds[to*count+from] = link.Speed
		}
	}
	unlinked := 0
	for from := range count {
		for to := range from {
			if speeds[from*count+to] <= 0 {
				unlinked++
			}
		}
	}
	d.platform = hardware.platform(func(from, to int) route { return route{bandwidth: asRate(speeds[from*count+to])} })
	d.note("Its network of %s became the hardware. A transfer within a node is free, whatever its link to itself says.", model.Counted(count, "node"))
	if unlinked > 0 {
		d.note("No link is listed for %s of nodes. SAGA gives those speed 0; here they have the least bandwidth, %g MB/s.", model.Counted(unlinked, "pair"), scenario.MinRate)
	}
	return nil
}
