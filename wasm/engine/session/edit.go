package session

import (
	"errors"

	"fogpath/core/edit"
	"fogpath/core/scenario"
)

func init() {
	register("edit", applyEdit)
	register("blank", func(*call, struct{}) (opened, error) {
		return opened{Text: string(scenario.Format(edit.Blank()))}, nil
	})
}

const unreadable = "the JSON cannot be read; mend it first, or undo"

type editParams struct {
	Text string
	Op   edit.Op
}

// editReply has a refusal as part of the answer, with the text as it was, so
// that the page can show it where the edit was made.
type editReply struct {
	Text    string        `json:"text"`
	Row     int           `json:"row"`
	Notes   []string      `json:"notes,omitempty"`
	Refused *edit.Refused `json:"refused,omitempty"`
}

func applyEdit(c *call, params editParams) (editReply, error) {
	s, err := c.readable(params.Text)
	if err != nil {
		return editReply{Text: params.Text, Refused: &edit.Refused{Message: unreadable}}, nil //nolint:nilerr // The editor shows them.
	}
	edited, err := edit.Apply(s, params.Op)
	if refused, is := errors.AsType[*edit.Refused](err); is {
		return editReply{Text: params.Text, Refused: refused}, nil
	}
	text := string(scenario.Format(edited.Scenario))
	if edited.Problem != nil && text != params.Text {
		// The run that follows need not read it again.
		c.document = &document{text: text, scenario: edited.Scenario, problem: edited.Problem}
	}
	return editReply{Text: text, Row: edited.Row, Notes: edited.Notes}, nil
}

// readable is the scenario, which may still have faults of meaning. It must not be changed.
func (s *Session) readable(text string) (*scenario.Scenario, error) {
	if d, err := s.load(text); err == nil {
		return d.scenario, nil
	}
	return scenario.Parse([]byte(text))
}
