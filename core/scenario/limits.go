package scenario

import (
	"fmt"
	"reflect"
	"unicode/utf8"
)

// Limits on one scenario, checked before the work is done.
const (
	MaxBytes     = 64_000_000
	MaxNesting   = 100
	MaxTasks     = 100_000
	MaxEdges     = 1_000_000
	MaxInstances = 20_000
	MaxSites     = 2_000
	// MaxPairs bounds tasks times machines, the size of the algorithms' tables.
	MaxPairs = 20_000_000
	// MaxReplans bounds tasks times events, as each event can have every task planned again.
	MaxReplans = 10_000_000
	// MaxName bounds the characters of an id or a kind, which results repeat for every task.
	MaxName = 250
	// MaxText bounds the bytes of any other text: a page takes a minute to lay out megabytes.
	MaxText = 20_000
	// MaxAmount and MinRate keep every sum and quotient finite.
	MaxAmount = 1e15
	MinRate   = 1e-9
)

// quota is how many entries of one type a document's lists may hold in all.
// They are counted before decoding, as "{}," becomes a hundred bytes or more.
type quota struct {
	what        string
	limit, used int
}

func quotaFor(entry reflect.Type) quota {
	switch entry {
	case reflect.TypeFor[Workflow]():
		return quota{what: "workflows", limit: MaxTasks}
	case reflect.TypeFor[Task]():
		return quota{what: "tasks", limit: MaxTasks}
	case reflect.TypeFor[Edge]():
		return quota{what: "edges", limit: MaxEdges}
	case reflect.TypeFor[Machine]():
		return quota{what: "machines", limit: MaxInstances}
	case reflect.TypeFor[Site]():
		return quota{what: "sites", limit: MaxSites}
	case reflect.TypeFor[Event]():
		return quota{what: "events", limit: MaxEvents}
	}
	if entry.Kind() == reflect.Struct {
		return quota{what: "entries of this kind", limit: 500_000}
	}
	return quota{what: "entries of this kind", limit: 5_000_000}
}

const pastLimit = "there are more %s than the limit of %d"

func sizeFaults(workflows []Workflow, hardware *Platform) (faults Faults) {
	tasks, edges, instances := 0, 0, 0
	for i := range workflows {
		tasks, edges = tasks+len(workflows[i].Tasks), edges+len(workflows[i].Edges)
	}
	for i := range hardware.Machines {
		instances += int(min(max(1, valueOr(hardware.Machines[i].Count, 1)), MaxInstances+1))
	}
	for _, size := range []struct {
		path, what   string
		count, limit int
	}{
		{"workflows", "tasks", tasks, MaxTasks},
		{"workflows", "edges", edges, MaxEdges},
		{"platform.machines", "counted instances", instances, MaxInstances},
		{"platform.sites", "sites", len(hardware.Sites), MaxSites},
	} {
		if size.count > size.limit {
			faults.Add(size.path, pastLimit, size.what, size.limit)
		}
	}
	if machines := len(hardware.Machines); faults == nil && tasks*machines > MaxPairs {
		faults.Add("platform.machines", "%d tasks times %d machines is more than the limit of %d; list machines that are alike once, with a \"count\"", tasks, machines, MaxPairs)
	}
	if events := len(hardware.Events); faults == nil && tasks*events > MaxReplans {
		faults.Add("platform.events", "%d tasks times %d events is more than the limit of %d; one event can name a whole machine or site", tasks, events, MaxReplans)
	}
	return faults
}

// CheckName refuses an id or a kind that is too long.
func CheckName(name string) error {
	if len(name) > MaxName && utf8.RuneCountInString(name) > MaxName {
		return fmt.Errorf("the name that starts %.20q is longer than the limit of %d characters", name, MaxName)
	}
	return nil
}
