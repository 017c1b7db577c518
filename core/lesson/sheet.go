package lesson

import (
	"slices"
	"strings"

	"fogpath/core/model"
	"fogpath/core/scenario"
	"fogpath/core/trace"
)

// Sheet is an exercise as the student sees it now. It holds no answer to an open question.
type Sheet struct {
	// ID is the same for every attempt at one exercise.
	ID      string          `json:"id"`
	Title   string          `json:"title"`
	Prompt  []string        `json:"prompt"`
	Locks   map[string]bool `json:"locks"`
	Student string          `json:"student"`
	// Personal says that the student's name seeds the figures.
	Personal bool    `json:"personal"`
	Points   float64 `json:"points"`
	OutOf    float64 `json:"outOf"`
	// Done says that every question is settled.
	Done      bool      `json:"done"`
	Questions []Summary `json:"questions"`
	// Page is nil until the student starts.
	Page *Page `json:"page"`
}

// Summary is a question in the list of them.
type Summary struct {
	State     State `json:"state"`
	Reachable bool  `json:"reachable"`
}

// Page is the question on show.
type Page struct {
	Index  int      `json:"index"`
	Kind   string   `json:"kind"`
	State  State    `json:"state"`
	Prompt []string `json:"prompt"`
	Ask    string   `json:"ask"`
	// Context is what has happened so far, and Legend explains the Notes.
	Context string  `json:"context,omitempty"`
	Legend  string  `json:"legend,omitempty"`
	Notes   []Note  `json:"notes,omitempty"`
	Facts   []Facts `json:"facts,omitempty"`

	// Tasks are to be marked: one, unless Several.
	Tasks     []TaskChoice `json:"tasks,omitempty"`
	Several   bool         `json:"several,omitempty"`
	Instances []string     `json:"instances,omitempty"`
	Instance  string       `json:"instance,omitempty"`
	Grid      *Grid        `json:"grid,omitempty"`
	Shop      *Shop        `json:"shop,omitempty"`

	Hints     []string `json:"hints,omitempty"`
	MoreHints bool     `json:"moreHints"`
	// Feedback is about the answer as it stands, and absent until that is checked.
	Feedback  []string `json:"feedback,omitempty"`
	CanReveal bool     `json:"canReveal"`
	Solution  string   `json:"solution,omitempty"`
	Takeaway  []string `json:"takeaway,omitempty"`
}

// TaskChoice is a task that can be marked.
type TaskChoice struct {
	Name   string `json:"name"`
	Marked bool   `json:"marked"`
}

// Grid is a table to fill in.
type Grid struct {
	Columns []trace.Column `json:"columns"`
	Rows    []GridRow      `json:"rows"`
}

// GridRow is one task's figures.
type GridRow struct {
	Name  string     `json:"name"`
	Cells []GridCell `json:"cells"`
}

// GridCell is a given figure, or a Blank with what the student typed.
type GridCell struct {
	Text     string `json:"text"`
	Blank    bool   `json:"blank,omitempty"`
	Right    *bool  `json:"right,omitempty"`
	Solution string `json:"solution,omitempty"`
}

// Shop is the machines on sale.
type Shop struct {
	Budget float64 `json:"budget"`
	Spent  float64 `json:"spent"`
	Offers []Offer `json:"offers"`
}

// Offer is one machine on sale.
type Offer struct {
	Machine string  `json:"machine"`
	Detail  string  `json:"detail"`
	Price   float64 `json:"price"`
	Owned   int     `json:"owned"`
	Bought  int     `json:"bought"`
}

// Sheet lays the exercise out.
func (d *Desk) Sheet() (*Sheet, error) {
	s, e := d.scenario, d.scenario.Exercise
	sheet := &Sheet{Title: s.Name, Prompt: paragraphs(e.Prompt), Locks: map[string]bool{}, Personal: e.Vary > 0, OutOf: outOf(e), Done: true}
	for _, part := range scenario.Lockable {
		sheet.Locks[part] = e.Seal != nil && e.Locks(part)
	}
	reachable := d.lastReachable()
	for i := range d.questions {
		sheet.Questions = append(sheet.Questions, Summary{d.state(i), i <= reachable})
		sheet.Done = sheet.Done && sheet.Questions[i].State != Unanswered
	}
	if s.Attempt == nil {
		var err error
		sheet.ID, err = ID(s)
		return sheet, err
	}
	for i, points := range d.points() {
		// Points for an unchecked answer would say whether it is right.
		if answer := d.answer(i); answer.Checked || answer.Revealed {
			sheet.Points += points
		}
	}
	sheet.ID, sheet.Student, sheet.Page = s.Attempt.Exercise, s.Attempt.Student, d.page()
	return sheet, nil
}

func (d *Desk) page() *Page {
	i := d.current()
	asked, answer := d.asked(i), d.answer(i)
	page := &Page{Index: i, Kind: asked.Kind, State: d.state(i), Prompt: paragraphs(asked.Prompt), Several: asked.Kind == scenario.AskCriticalPath}
	d.questions[i].show(page, answer)
	page.Hints = asked.Hints[:min(max(0, answer.Hints), len(asked.Hints))]
	if answer.Checked && !answer.Revealed {
		page.Feedback = d.questions[i].mark(answer).feedback
	}
	if page.State == Unanswered {
		page.MoreHints, page.CanReveal = len(page.Hints) < len(asked.Hints), answer.Tries > 0
	} else {
		page.Takeaway = paragraphs(asked.Takeaway)
	}
	return page
}

func (page *Page) showTasks(w *model.Workflow, marked []string) {
	for _, task := range w.Tasks {
		page.Tasks = append(page.Tasks, TaskChoice{task.ID, slices.Contains(marked, task.ID)})
	}
}

func paragraphs(text string) []string {
	return slices.DeleteFunc(strings.Split(text, "\n\n"), func(p string) bool { return strings.TrimSpace(p) == "" })
}
