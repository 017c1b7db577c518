package verify

import (
	"iter"

	"fogpath/core/model"
)

// Transfer is data on its way to a task. It leaves as soon as it exists.
type Transfer struct {
	Workflow int
	// From is model.None for an input from the origin.
	From, To                  int
	FromSite, ToSite          int
	Start, Finish, Data, Cost float64
	// Lost says that it fed a run which a failure cut short.
	Lost bool
}

// Transfers yields the report's TransferCount transfers. They are worked out from
// the schedule each time, as a list of them would be the largest part of a result.
func (r *Report) Transfers() iter.Seq[Transfer] {
	return func(yield func(Transfer) bool) {
		for run := range r.checked.runs {
			for transfer := range r.checked.feeds(run) {
				if !yield(transfer) {
					return
				}
			}
		}
	}
}

// feeds yields the transfers to a run: its input, then its placed parents' data.
func (s subject) feeds(run placedRun) iter.Seq[Transfer] {
	return func(yield func(Transfer) bool) {
		if input, travels := s.inputTransfer(run); travels && !yield(input) {
			return
		}
		for _, parent := range s.problem.Workflows[run.Workflow].Parents(run.Task) {
			if transfer, travels := s.edgeTransfer(run, parent); travels && !yield(transfer) {
				return
			}
		}
	}
}

// checkData makes sure that a run's input and parents' data come before it
// starts, and sums the transfers.
func (c *checker) checkData(run placedRun) {
	workflow := c.problem.Workflows[run.Workflow]
	if input, travels := c.inputTransfer(run); travels {
		if c.report.count(&input); before(run.Start, input.Finish) {
			c.violation("%s starts at %v s, before its input arrives at %v s", c.name(run.TaskRef), run.Start, input.Finish)
		}
	}
	for _, parent := range workflow.Parents(run.Task) {
		if !c.placement(TaskRef{run.Workflow, parent.Task}).Placed() {
			c.violation("%s runs, but its parent %q does not", c.name(run.TaskRef), workflow.Tasks[parent.Task].ID)
			continue
		}
		transfer, travels := c.edgeTransfer(run, parent)
		if travels {
			c.report.count(&transfer)
		}
		if before(run.Start, transfer.Finish) {
			c.violation("%s starts at %v s, before the data from %q is there at %v s", c.name(run.TaskRef), run.Start, workflow.Tasks[parent.Task].ID, transfer.Finish)
		}
	}
}

func (r *Report) count(transfer *Transfer) {
	r.TransferCount++
	r.DataMoved += transfer.Data
	r.TransferCost += transfer.Cost
}

func (s subject) inputTransfer(run placedRun) (transfer Transfer, travels bool) {
	workflow := s.problem.Workflows[run.Workflow]
	site, input := s.platform.Machines[run.Machine].Site, workflow.Tasks[run.Task].Input
	if input == 0 || workflow.Origin == model.None || workflow.Origin == site {
		return Transfer{}, false
	}
	return s.send(run, model.None, workflow.Origin, workflow.Arrival, input), true
}

// edgeTransfer's Finish is when the data is there, whether or not it travels.
func (s subject) edgeTransfer(run placedRun, parent model.Arc) (transfer Transfer, travels bool) {
	from := s.placement(TaskRef{run.Workflow, parent.Task})
	sender := &s.platform.Machines[from.Machine]
	if from.Machine == run.Machine && from.Instance == run.Instance && sender.Billing != model.Service {
		return Transfer{Finish: from.Finish}, false
	}
	return s.send(run, parent.Task, sender.Site, from.Finish, parent.Data), true
}

func (s subject) send(to placedRun, from, fromSite int, start, data float64) Transfer {
	toSite := s.platform.Machines[to.Machine].Site
	link := s.platform.Link(fromSite, toSite)
	return Transfer{
		Workflow: to.Workflow, From: from, To: to.Task, FromSite: fromSite, ToSite: toSite, Data: data, Lost: to.aborted,
		Start: start, Finish: start + (link.Latency + data/link.Bandwidth), Cost: data / 1000 * link.Price,
	}
}
