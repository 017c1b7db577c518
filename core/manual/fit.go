package manual

import (
	"fmt"

	"fogpath/core/model"
	"fogpath/core/scenario"
)

func (b *Board) checkInstance(machine, instance int) error {
	switch m := b.machine(machine); {
	case m.Billing == model.Service && instance != 0:
		return fmt.Errorf("%s is a service, so all its tasks go under instance 0", m.ID)
	case instance < 0 || instance >= m.Count:
		return fmt.Errorf("%s has no instance %d; they are numbered from 0, and it has %s", m.ID, instance, countName(m))
	}
	return nil
}

func countName(m *model.Machine) string {
	if m.Count == model.Unlimited {
		return "as many as are needed"
	}
	return model.Number(float64(m.Count))
}

// checkFit says why a machine cannot run a task, if it cannot.
func (b *Board) checkFit(ref Ref, machine int) error {
	task, m, name := b.task(ref), b.machine(machine), b.TaskName(ref)
	switch {
	case task.Memory > m.Memory:
		return fmt.Errorf("%s needs %s MB of memory, and %s has %s MB", name, model.Number(task.Memory), m.ID, model.Number(m.Memory))
	case task.Disk > m.Disk:
		return fmt.Errorf("%s needs %s MB of disk, and %s has %s MB", name, model.Number(task.Disk), m.ID, model.Number(m.Disk))
	case task.Only != nil && !task.Only[machine]:
		return fmt.Errorf("%s is not allowed on %s; try %s", name, m.ID, b.machine(b.firstFit(task)).ID)
	case b.problem.Platform.RunTime(task, machine) == model.Inf:
		return fmt.Errorf("%s has no run time on %s; try %s", name, m.ID, b.machine(b.firstFit(task)).ID)
	}
	return nil
}

// firstFit is a machine that can run the task. A valid problem has one.
func (b *Board) firstFit(task *model.Task) (machine int) {
	for b.problem.Platform.RunTime(task, machine) == model.Inf {
		machine++
	}
	return machine
}

func checkHold(until float64) error {
	if until >= 0 && until <= scenario.MaxAmount {
		return nil
	}
	return fmt.Errorf("a task can be held until a time from 0 to %v s, not %v s", scenario.MaxAmount, until)
}
