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

// plan reads a study, or returns the last one if the text is the same.
func (s *Session) plan(text string) (*study.Plan, error) {
	if s.study == nil || s.study.text != text {
		plan, err := study.Load([]byte(text))
		if err != nil {
			return nil, err
		}
		s.study = &plannedStudy{text, plan}
	}
	return s.study.Plan, nil
}

type studyListsReply struct {
	Papers  []study.Paper     `json:"papers"`
	Metrics []study.Metric    `json:"metrics"`
	Presets []scenario.Preset `json:"presets"`
}

func studyLists(*call, struct{}) (studyListsReply, error) {
	return studyListsReply{study.Papers(), study.Metrics(), scenario.Presets()}, nil
}

// openStudyParams has one of Paper, Link and Scenario, or none for a new study.
type openStudyParams struct {
	Paper, Link, Scenario string
	Full                  bool
}

func openStudy(c *call, params openStudyParams) (opened, error) {
	s := study.Starter()
	switch {
	case params.Link != "":
		text, err := study.DecodeLink(params.Link)
		return opened{Text: string(text)}, err
	case params.Scenario != "":
		d, err := c.load(params.Scenario)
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
	return opened{Text: string(scenario.Format(s))}, nil
}

// writeStudy lays out what the form holds.
func writeStudy(_ *call, params source) (opened, error) {
	s, err := scenario.Decode[study.Study]([]byte(params.Text))
	if err != nil {
		return opened{}, err
	}
	s.DropStrayClaims()
	return opened{Text: string(scenario.Format(s))}, nil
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

func checkStudy(c *call, params source) (checkedStudy, error) {
	plan, faults := c.plan(params.Text)
	if faults != nil {
		readable, _ := scenario.Decode[study.Study]([]byte(params.Text))
		return checkedStudy{Study: readable, Faults: scenario.Located(faults, []byte(params.Text))}, nil
	}
	outline := &studyOutline{plan.Name(), plan.Size(), plan.Runs(), plan.Batches(), plan.DeadlineTitle(), plan.Metrics, study.EncodeLink(plan.Study)}
	return checkedStudy{Study: plan.Study, Faults: scenario.Faults{}, Outline: outline}, nil
}

type studyBatchParams struct {
	Text  string
	Batch int
}

func runStudyBatch(c *call, params studyBatchParams) ([]study.Record, error) {
	plan, err := c.plan(params.Text)
	if err != nil {
		return nil, err
	}
	return plan.Run(params.Batch, func() bool { return !c.caller.Stopped() })
}

type studyRunParams struct {
	Text       string
	Cell, Seed int
}

func studyScenario(c *call, params studyRunParams) (opened, error) {
	plan, err := c.plan(params.Text)
	if err != nil {
		return opened{}, err
	}
	s, err := plan.Scenario(params.Cell, params.Seed)
	if err != nil {
		return opened{}, err
	}
	return opened{Text: string(scenario.Format(s))}, nil
}
