package session

import (
	"fmt"

	"fogpath/core/algo"
	"fogpath/core/lesson"
	"fogpath/core/manual"
	"fogpath/core/model"
	"fogpath/core/scenario"
)

func init() { register("board", showBoard) }

// mostListedTasks keeps the panel's lists short enough to use. The canvas has no such limit.
const mostListedTasks = 500

type boardParams struct {
	// Task is the selected one, and Rivals the standings so far.
	Task   *taskRef
	Rivals []lesson.Standing
}

// boardReply is the hand-made schedule for its panel. Only the first three
// fields are set while another algorithm is on show.
type boardReply struct {
	Active bool `json:"active"`
	Kept   bool `json:"kept"`
	// Starts are the algorithms whose schedules may be copied.
	Starts []string `json:"starts"`
	// Problem changes whenever the algorithms' standings could.
	Problem  string        `json:"problem,omitempty"`
	Unlisted string        `json:"unlisted,omitempty"`
	Waiting  []boardTask   `json:"waiting,omitempty"`
	Lanes    []boardLane   `json:"lanes,omitempty"`
	Spares   []boardLane   `json:"spares,omitempty"`
	Selected *boardChoice  `json:"selected,omitempty"`
	Score    *lesson.Score `json:"score,omitempty"`
}

type boardTask struct {
	Workflow int    `json:"workflow"`
	Task     int    `json:"task"`
	Name     string `json:"name"`
	// Needs is a parent that has to be placed before the task can run.
	Needs     string  `json:"needs,omitempty"`
	NotBefore float64 `json:"notBefore,omitempty"`
}

type boardLane struct {
	Machine  string      `json:"machine"`
	Instance int         `json:"instance"`
	Name     string      `json:"name"`
	Tariff   string      `json:"tariff"`
	Cost     float64     `json:"cost"`
	Tasks    []boardTask `json:"tasks"`
	// Takes is the selected task's run time there; nil if it cannot run there.
	Takes *float64 `json:"takes"`
}

type boardChoice struct {
	Name      string  `json:"name"`
	Status    string  `json:"status"`
	OnBoard   bool    `json:"onBoard"`
	NotBefore float64 `json:"notBefore"`
}

func showBoard(c *call, params boardParams) (reply boardReply, err error) {
	d, err := c.load()
	if err != nil {
		return reply, err
	}
	reply = boardReply{Active: d.scenario.IsManual(), Kept: len(d.scenario.Schedule) > 0, Starts: []string{}}
	for _, algorithm := range algo.Catalogue() {
		if lesson.MayStartFrom(d.scenario, algorithm.ID) && algorithm.MissingDeadline(d.problem) == nil {
			reply.Starts = append(reply.Starts, algorithm.ID)
		}
	}
	if !reply.Active {
		return reply, nil
	}
	if err := d.schedule(nil); err != nil || d.run.Withheld != "" {
		reply.Active = false
		return reply, err
	}
	hardwareAndWork := *d.scenario
	hardwareAndWork.Schedule, hardwareAndWork.Attempt = nil, nil
	reply.Problem, reply.Score = scenario.Fingerprint(hardwareAndWork), new(lesson.Rank(d.run, params.Rivals))
	if d.problem.TaskCount() > mostListedTasks {
		reply.Unlisted = fmt.Sprintf("Tasks are listed here for scenarios of up to %d. Drag them in the picture instead.", mostListedTasks)
		return reply, nil
	}
	list := boardList{document: d, reply: &reply}
	if params.Task != nil && params.Task.in(d.problem) {
		list.selected = (*manual.Ref)(params.Task)
	}
	if list.board, err = manual.Read(d.problem, d.scenario.Schedule); err == nil {
		list.timing, err = list.board.Time()
	}
	if err == nil {
		list.fill()
	}
	return reply, err
}

type boardList struct {
	*document
	board    *manual.Board
	timing   *manual.Timing
	selected *manual.Ref
	reply    *boardReply
}

func (l *boardList) fill() {
	turns := map[manual.Ref]manual.Turn{}
	for _, lane := range l.board.Lanes {
		l.reply.Lanes = append(l.reply.Lanes, l.lane(lane))
		for _, turn := range lane.Turns {
			turns[turn.Ref] = turn
		}
	}
	for m := range l.problem.Platform.Machines {
		if instance, exists := l.board.Spare(m); exists {
			l.reply.Spares = append(l.reply.Spares, l.lane(&manual.Lane{Machine: m, Instance: instance}))
		}
	}
	for w, workflow := range l.problem.Workflows {
		for t := range workflow.Tasks {
			ref := manual.Ref{Workflow: w, Task: t}
			if _, onBoard := turns[ref]; !onBoard {
				l.reply.Waiting = append(l.reply.Waiting, l.task(manual.Turn{Ref: ref}))
			}
		}
	}
	if l.selected != nil {
		turn, onBoard := turns[*l.selected]
		l.reply.Selected = &boardChoice{l.board.TaskName(*l.selected), l.status(*l.selected), onBoard, turn.NotBefore}
	}
}

func (l *boardList) status(ref manual.Ref) string {
	if parent, missing := l.timing.MissingParent(ref); missing {
		return "It cannot run until " + l.board.TaskName(parent) + " is placed."
	}
	at := l.timing.At(ref)
	if !at.Placed() {
		return "It is ready to be placed."
	}
	return fmt.Sprintf("It starts on %s at %s, %s, and ends at %s.", instanceName(l.problem, at), model.Seconds(at.Start), l.timing.Why(ref), model.Seconds(at.Finish))
}

func (l *boardList) task(turn manual.Turn) boardTask {
	task := boardTask{Workflow: turn.Workflow, Task: turn.Task, Name: l.board.TaskName(turn.Ref), NotBefore: turn.NotBefore}
	if parent, missing := l.timing.MissingParent(turn.Ref); missing {
		task.Needs = l.board.TaskName(parent)
	}
	return task
}

func (l *boardList) lane(lane *manual.Lane) boardLane {
	platform := l.problem.Platform
	m := &platform.Machines[lane.Machine]
	listed := boardLane{Machine: m.ID, Instance: lane.Instance, Name: l.board.LaneName(lane), Tariff: lesson.Tariff(m), Tasks: mapped(lane.Turns, l.task)}
	for _, instance := range l.run.Report.Instances {
		if instance.Machine == lane.Machine && (instance.Index == lane.Instance || m.Billing == model.Service) {
			listed.Cost += instance.Cost
		}
	}
	if l.selected != nil {
		listed.Takes = finite(platform.RunTime(&l.problem.Workflows[l.selected.Workflow].Tasks[l.selected.Task], lane.Machine))
	}
	return listed
}
