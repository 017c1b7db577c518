package session

import (
	"fmt"

	"fogpath/core/scenario"
	"fogpath/core/study"
)

func init() {
	register("study-lists", studyLists)
	register("study-open", openStudy)
	register("study-write", writeStudy)
	register("study-check", checkStudy)
	register("study-run", runStudyBatch)
	register("study-scenario", studyScenario)
}

type plannedStudy struct {
	text string
	*study.Plan
}

// plan reads the request's study, or returns the last one if the text is the same.
func (c *call) plan() (*study.Plan, error) {
	if c.study == nil || c.study.text != c.text {
		plan, err := study.Load([]byte(c.text))
		if err != nil {
			return nil, err
		}
		c.study = &plannedStudy{c.text, plan}
	}
	return c.study.Plan, nil
}

type studyListsReply struct {
	Papers  []study.Paper     `json:"papers"`
	Metrics []study.Metric    `json:"metrics"`
	Presets []scenario.Preset `json:"presets"`
}

func studyLists(*call, struct{}) (studyListsReply, error) {
	return studyListsReply{study.Papers(), study.Metrics(), scenario.Presets()}, nil
}

// openStudyParams names a paper or a link. With neither, the study is of the request's scenario, if it has one.
type openStudyParams struct {
	Paper, Link string
	Full        bool
}

func openStudy(c *call, params openStudyParams) (opened, error) {
	s := study.Starter()
	switch {
	case params.Link != "":
		text, err := study.DecodeLink(params.Link)
		return opened{Text: string(text)}, err
	case c.text != "":
		d, err := c.load()
		if err != nil {
			return opened{}, err
		}
		s = study.Around(d.scenario)
	case params.Paper != "":
		paper, found := study.FindPaper(params.Paper)
		if !found {
			return opened{}, fmt.Errorf("there is no built-in study %q", params.Paper)
		}
		s = paper.Build(params.Full)
	}
	return written(s), nil
}

// writeStudy lays out what the form holds.
func writeStudy(c *call, _ struct{}) (opened, error) {
	s, err := scenario.Decode[study.Study]([]byte(c.text))
	if err != nil {
		return opened{}, err
	}
	s.DropStrayClaims()
	return written(s), nil
}

// checkedStudy has the study's faults as part of the answer, since the form still shows it.
type checkedStudy struct {
	// Study is nil if the text cannot be read; Outline, if it has any fault.
	Study   *study.Study    `json:"study"`
	Faults  scenario.Faults `json:"faults"`
	Outline *studyOutline   `json:"outline"`
}

type studyOutline struct {
	Name          string         `json:"name"`
	Size          string         `json:"size"`
	Runs          int            `json:"runs"`
	Batches       int            `json:"batches"`
	DeadlineTitle string         `json:"deadlineTitle"`
	Metrics       []study.Metric `json:"metrics"`
	Fragment      string         `json:"fragment"`
}

func checkStudy(c *call, _ struct{}) (checkedStudy, error) {
	plan, faults := c.plan()
	if faults != nil {
		readable, _ := scenario.Decode[study.Study]([]byte(c.text))
		return checkedStudy{Study: readable, Faults: scenario.Located(faults, []byte(c.text))}, nil
	}
	outline := &studyOutline{plan.Name(), plan.Size(), plan.Runs(), plan.Batches(), plan.DeadlineTitle(), plan.Metrics, study.EncodeLink(plan.Study)}
	return checkedStudy{Study: plan.Study, Faults: scenario.Faults{}, Outline: outline}, nil
}

type studyBatchParams struct {
	Batch int
}

func runStudyBatch(c *call, params studyBatchParams) ([]study.Record, error) {
	plan, err := c.plan()
	if err != nil {
		return nil, err
	}
	return plan.Run(params.Batch, func() bool { return !c.caller.Stopped() })
}

type studyRunParams struct {
	Cell, Seed int
}

func studyScenario(c *call, params studyRunParams) (opened, error) {
	plan, err := c.plan()
	if err != nil {
		return opened{}, err
	}
	s, err := plan.Scenario(params.Cell, params.Seed)
	if err != nil {
		return opened{}, err
	}
	return written(s), nil
}
