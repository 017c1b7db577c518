package formats

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"fogpath/core/model"
)

// wfFile is every layout of WfCommons' WfFormat, 1.0 to 1.5, at once. The
// fields that are there choose the layout, as files misstate their version.
type wfFile struct {
	SchemaVersion      identifier
	WMS, RuntimeSystem struct{ Name string }
	Workflow           struct {
		Jobs, Tasks   []wfTask
		Specification struct {
			Tasks []wfTask
			Files []struct {
				ID          identifier
				SizeInBytes *float64
			}
		}
		Execution struct{ Tasks []wfRun }
	}
}

type wfTask struct {
	ID, Name                  identifier
	Type, Category            string
	Parents, Children         []string
	Runtime, RuntimeInSeconds *float64
	Cores                     float64
	InputFiles, OutputFiles   []string
	Files                     []struct {
		Name, Link        string
		Size, SizeInBytes *float64
	}
}

type wfRun struct {
	ID               identifier
	RuntimeInSeconds *float64
	CoreCount        float64
}

type wfReader struct {
	*dataflow
	file wfFile
	// bytesPerUnit converts the sizes that the file states.
	bytesPerUnit                   float64
	multicore, helpers             int
	hasOldSizes, hasNewerTimeField bool
}

func (o Options) readWfFormat(name string, text []byte, outline jsonOutline) (*Imported, error) {
	r := wfReader{bytesPerUnit: 1}
	if o.KilobyteSizes {
		r.bytesPerUnit = 1000
	}
	if err := decodeJSON(text, outline, &r.file); err != nil {
		return nil, err
	}
	r.dataflow = newDataflow(strings.TrimSpace("WfFormat " + string(r.file.SchemaVersion)))
	w := &r.file.Workflow
	tasks, read := w.Specification.Tasks, r.readSpecification
	if tasks == nil {
		if tasks, read = w.Tasks, r.readRecords; tasks == nil {
			tasks = w.Jobs
		}
	}
	if tasks == nil {
		return nil, fmt.Errorf("this WfFormat file (schemaVersion %s) has no workflow.jobs, workflow.tasks or workflow.specification.tasks; versions 1.0 to 1.5 are read", quoted(string(r.file.SchemaVersion)))
	}
	r.makeRoom(tasks)
	if err := read(tasks); err != nil {
		return nil, err
	}
	if err := r.readEdges(tasks); err != nil {
		return nil, err
	}
	r.convertFlop()
	r.accountForLayout()
	imported, err := r.finish(name)
	if err != nil {
		return nil, err
	}
	imported.HasFileSizes = true
	return imported, nil
}

func (r *wfReader) makeRoom(tasks []wfTask) {
	var parents, children, inputs int
	for i := range tasks {
		task := &tasks[i]
		parents, children, inputs = parents+len(task.Parents), children+len(task.Children), inputs+len(task.InputFiles)+len(task.Files)
	}
	r.expect(len(tasks), max(parents, children))
	r.reads = make([]fileUse, 0, inputs)
}

// readRecords reads the layouts before 1.5, where a task is known by its name
// and holds its own run time and files.
func (r *wfReader) readRecords(tasks []wfTask) error {
	for _, task := range tasks {
		t, err := r.declare(cmp.Or(task.Name, task.ID), task)
		if err != nil {
			return err
		}
		r.hasNewerTimeField = r.hasNewerTimeField || task.RuntimeInSeconds != nil
		for _, file := range task.Files {
			r.hasOldSizes = r.hasOldSizes || file.Size != nil
			if err := r.use(t, file.Name, file.Link, r.inBytes(cmp.Or(file.SizeInBytes, file.Size))); err != nil {
				return err
			}
		}
	}
	return nil
}

// readSpecification reads 1.5, where a task is known by its id, and run times
// and sizes are in lists of their own.
func (r *wfReader) readSpecification(tasks []wfTask) error {
	sizes := make(map[string]*float64, len(r.file.Workflow.Specification.Files))
	for _, file := range slices.Backward(r.file.Workflow.Specification.Files) {
		sizes[string(file.ID)] = r.inBytes(file.SizeInBytes)
	}
	for _, task := range tasks {
		t, err := r.declare(cmp.Or(task.ID, task.Name), task)
		if err != nil {
			return err
		}
		for _, file := range task.InputFiles {
			r.reads = append(r.reads, r.mention(t, file, sizes[file]))
		}
		for _, file := range task.OutputFiles {
			r.write(r.mention(t, file, sizes[file]))
		}
	}
	for _, run := range r.file.Workflow.Execution.Tasks {
		t, known := r.taskAt[string(run.ID)]
		if !known {
			return fmt.Errorf("workflow.execution has the task %s, which workflow.specification does not", quoted(string(run.ID)))
		}
		r.setRun(t, run.RuntimeInSeconds, run.CoreCount)
	}
	return nil
}

func (r *wfReader) declare(id identifier, task wfTask) (int, error) {
	t, err := r.addTask(string(id))
	if err != nil {
		return 0, err
	}
	r.tasks[t].Kind = cmp.Or(task.Category, programOf(string(task.Name)))
	r.setRun(t, cmp.Or(task.RuntimeInSeconds, task.Runtime), task.Cores)
	if task.Type != "" && task.Type != "compute" {
		r.helpers++
	}
	return t, nil
}

func (r *wfReader) setRun(task int, runtime *float64, cores float64) {
	if runtime != nil {
		r.setWork(task, *runtime)
	}
	if cores > 1 {
		r.multicore++
	}
}

func (r *wfReader) inBytes(size *float64) *float64 {
	if size == nil || r.bytesPerUnit == 1 {
		return size
	}
	return new(*size * r.bytesPerUnit)
}

// programOf finds the kind in names such as mProject_ID0000004, map_map_chr21_3
// and NFCORE.SAREK.BWA_MEM.
func programOf(name string) string {
	name = strings.TrimRight(name, ".")
	if first, rest, found := strings.Cut(name, "_"); found && strings.HasPrefix(rest, first+"_") {
		return first
	}
	if stem := strings.TrimRight(name, "0123456789"); stem != name {
		return strings.TrimRight(strings.TrimSuffix(stem, "_ID"), "_-.")
	}
	return name[strings.LastIndexByte(name, '.')+1:]
}

// readEdges takes the union of parents and children.
func (r *wfReader) readEdges(tasks []wfTask) error {
	for t, task := range tasks {
		for _, parent := range task.Parents {
			if err := r.connectIDs(parent, r.tasks[t].ID, 0); err != nil {
				return err
			}
		}
	}
	for t, task := range tasks {
		for _, child := range task.Children {
			if err := r.connectIDs(r.tasks[t].ID, child, 0); err != nil {
				return err
			}
		}
	}
	return nil
}

func (r *wfReader) engine() string { return cmp.Or(r.file.WMS.Name, r.file.RuntimeSystem.Name) }

// convertFlop reads SimGrid's dialect, which keeps flop where seconds belong.
// It shows by no engine having run it, and by every task taking months.
func (r *wfReader) convertFlop() {
	const months = 1e7
	shortest := model.Inf
	for _, task := range r.tasks {
		if task.Work != nil && *task.Work > 0 {
			shortest = min(shortest, *task.Work)
		}
	}
	if r.engine() != "" || shortest < months || shortest == model.Inf {
		return
	}
	for _, task := range r.tasks {
		if task.Work != nil {
			*task.Work /= flopPerGflop
		}
	}
	r.note("The run times are too large to be seconds, so they are taken as flop, as SimGrid writes them. %s", gflopNote)
}

const gflopNote = "Work is in Gflop: a machine of speed 1 does 1 Gflop/s."

func (r *wfReader) accountForLayout() {
	version := string(r.file.SchemaVersion)
	if r.hasNewerTimeField && version != "" && version < "1.4" {
		r.note("The file says version %s but has the fields of 1.4; it is read by its fields.", version)
	}
	switch {
	case r.bytesPerUnit != 1:
		r.note("Sizes are taken as KB, as asked.")
	case strings.EqualFold(r.engine(), "makeflow"):
		r.note("Sizes are taken as bytes, as written, though in Makeflow traces the small ones are probably KB.")
	case r.hasOldSizes:
		r.note("Sizes are taken as bytes: this version's schema says KB, but published traces hold bytes.")
	}
	if r.helpers > 0 {
		r.note("Kept %s as tasks.", model.Counted(r.helpers, "transfer or auxiliary job"))
	}
	r.noteCores(r.multicore)
}
