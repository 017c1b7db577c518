package session

import (
	"errors"
	"fmt"

	"fogpath/core/engine"
	"fogpath/core/lesson"
	"fogpath/core/scenario"
)

func init() {
	register("exercise", showExercise)
	register("exercise-start", startExercise)
	register("exercise-act", actOnExercise)
	register("exercise-leave", leaveExercise)
	register("exercise-topics", exerciseTopics)
	register("exercise-set", setExercise)
	register("course", listCourse)
	register("course-start", startLesson)
}

var errNoExercise = errors.New("this scenario has no exercise")

func (d *document) openDesk() (*lesson.Desk, error) {
	if d.scenario.Exercise == nil {
		return nil, errNoExercise
	}
	if d.desk == nil {
		desk, err := lesson.Open(d.scenario, d.memo)
		if err != nil {
			return nil, err
		}
		d.desk = desk
	}
	return d.desk, nil
}

// withheld is the run to show in place of one that would answer an open question, or nil.
func (d *document) withheld() (*engine.Run, error) {
	if d.scenario.Exercise == nil {
		return nil, nil
	}
	desk, err := d.openDesk()
	if err != nil {
		return nil, err
	}
	return desk.Withheld(d.problem)
}

type exerciseReply struct {
	*lesson.Sheet
	Withheld bool `json:"withheld"`
	// Picture is the algorithm's work so far, in place of a withheld schedule.
	Picture *Blob `json:"picture,omitempty"`
}

// showExercise gives nil for a scenario without one.
func showExercise(c *call, _ struct{}) (*exerciseReply, error) {
	d, err := c.load()
	if err != nil || d.scenario.Exercise == nil {
		return nil, err
	}
	if err := d.schedule(nil); err != nil {
		return nil, err
	}
	reply := &exerciseReply{Withheld: d.run.Withheld != ""}
	if reply.Withheld {
		if state, exists := d.desk.Picture(d.run); exists {
			reply.Picture = new(c.attach(d.view.BuildStep(d.problem, state).Encode()))
		}
	}
	reply.Sheet, err = d.desk.Sheet()
	return reply, err
}

func startExercise(c *call, params struct{ Student string }) (opened, error) {
	d, err := c.load()
	switch {
	case err != nil:
		return opened{}, err
	case d.scenario.Exercise == nil:
		return opened{}, errNoExercise
	case d.scenario.Attempt != nil:
		return opened{Text: c.text}, nil
	}
	s, err := lesson.Start(d.scenario, params.Student, d.memo)
	if err != nil {
		return opened{}, err
	}
	return written(s), nil
}

type actParams struct {
	Action lesson.Action
}

func actOnExercise(c *call, params actParams) (opened, error) {
	d, err := c.load()
	if err != nil {
		return opened{}, err
	}
	desk, err := d.openDesk()
	if err != nil {
		return opened{}, err
	}
	s, err := desk.Act(params.Action)
	if err != nil {
		return opened{}, err
	}
	return written(s), nil
}

func leaveExercise(c *call, _ struct{}) (opened, error) {
	return c.rewrite(func(s *scenario.Scenario) error {
		lesson.Leave(s)
		return nil
	})
}

type topicsReply struct {
	lesson.Topics
	Title       string             `json:"title"`
	Exercise    *scenario.Exercise `json:"exercise"`
	HasSchedule bool               `json:"hasSchedule"`
}

func exerciseTopics(c *call, _ struct{}) (topicsReply, error) {
	d, err := c.load()
	if err != nil {
		return topicsReply{}, err
	}
	return topicsReply{lesson.TopicsOf(d.scenario, d.problem), d.scenario.Name, d.scenario.Exercise, len(d.scenario.Schedule) > 0}, nil
}

type setParams struct {
	Title        string
	Exercise     scenario.Exercise
	KeepSchedule bool
}

// setExercise has a note for each question that Fogpath cannot answer itself.
func setExercise(c *call, params setParams) (opened, error) {
	d, err := c.load()
	if err != nil {
		return opened{}, err
	}
	desk, err := lesson.Set(d.scenario, params.Title, params.Exercise, params.KeepSchedule, d.memo)
	if err != nil {
		return opened{}, lesson.ByQuestion(err)
	}
	return opened{Text: string(scenario.Format(desk.Scenario())), Notes: desk.Unsolved()}, nil
}

type courseEntry struct {
	ID      string `json:"id"`
	Title   string `json:"title"`
	Teaches string `json:"teaches"`
}

func listCourse(*call, struct{}) (entries []courseEntry, err error) {
	for _, s := range lesson.Course() {
		id, err := lesson.ID(s)
		if err != nil {
			return nil, err
		}
		entries = append(entries, courseEntry{id, s.Name, s.Notes})
	}
	return entries, nil
}

func startLesson(_ *call, params struct{ Index int }) (opened, error) {
	course := lesson.Course()
	if params.Index < 0 || params.Index >= len(course) {
		return opened{}, fmt.Errorf("the course has no lesson %d", params.Index+1)
	}
	s, err := lesson.Start(course[params.Index], "", &lesson.Memo{})
	if err != nil {
		return opened{}, err
	}
	return written(s), nil
}
