package formats

import (
	"bytes"
	"fmt"
	"strings"

	"fogpath/core/model"
)

var dotEscaper = strings.NewReplacer(`\`, `\\`, `"`, `\"`)

func dotString(text string) string { return `"` + dotEscaper.Replace(text) + `"` }

// DOT writes the task graph for Graphviz, with attributes that Import reads
// back. A task that has only times per machine gets their mean as its work.
// Several workflows become clusters, whose tasks are numbered by workflow.
func DOT(problem *model.Problem) []byte {
	var out bytes.Buffer
	out.WriteString("// work is seconds at speed 1; data, input, memory and disk are MB.\n")
	if len(problem.Workflows) == 1 {
		fmt.Fprintf(&out, "digraph %s {\n%s", dotString(problem.Workflows[0].ID), dotStyle)
		writeDOTWorkflow(&out, problem.Workflows[0], "", "  ")
	} else {
		out.WriteString("digraph workflows {\n" + dotStyle)
		for i, w := range problem.Workflows {
			fmt.Fprintf(&out, "  subgraph cluster_%d {\n    label=%s;\n", i+1, dotString(w.ID))
			writeDOTWorkflow(&out, w, fmt.Sprintf("%d/", i+1), "    ")
			out.WriteString("  }\n")
		}
	}
	out.WriteString("}\n")
	return out.Bytes()
}

const dotStyle = "  node [shape=box, style=rounded];\n"

func writeDOTWorkflow(out *bytes.Buffer, w *model.Workflow, prefix, indent string) {
	ids := make([]string, len(w.Tasks))
	for t, task := range w.Tasks {
		ids[t] = dotString(prefix + task.ID)
		work := task.Work
		if work == model.Inf {
			work = 0
			for _, time := range task.Times {
				work += time.Value
			}
			work /= float64(len(task.Times))
		}
		fmt.Fprintf(out, `%s%s [work=%s, label="%s\n%s"`, indent, ids[t], exact(work), dotEscaper.Replace(task.ID), model.Seconds(work))
		if task.Kind != "" {
			out.WriteString(", kind=" + dotString(task.Kind))
		}
		for i, amount := range [...]float64{task.Input, task.Memory, task.Disk} {
			if amount > 0 {
				fmt.Fprintf(out, ", %s=%s", [...]string{"input", "memory", "disk"}[i], exact(amount))
			}
		}
		out.WriteString("];\n")
	}
	for _, edge := range w.Edges {
		fmt.Fprintf(out, "%s%s -> %s", indent, ids[edge.From], ids[edge.To])
		if edge.Data > 0 {
			fmt.Fprintf(out, ` [data=%s, label="%s MB"]`, exact(edge.Data), model.Number(edge.Data))
		}
		out.WriteString(";\n")
	}
}
