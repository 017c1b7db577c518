package session

import (
	"errors"

	"fogpath/core/edit"
	"fogpath/core/scenario"
)

func init() {
	register("edit", applyEdit)
	register("blank", func(*call, struct{}) (opened, error) {
		return written(edit.Blank()), nil
	})
}

const unreadable = "the JSON cannot be read; mend it first, or undo"

// editReply has a refusal as part of the answer, with the text as it was, so
// that the page can show it where the edit was made.
type editReply struct {
	opened
	Row     int           `json:"row"`
	Refused *edit.Refused `json:"refused,omitempty"`
}

func applyEdit(c *call, params struct{ Op edit.Op }) (editReply, error) {
	s, err := c.readable()
	if err != nil {
		return editReply{opened: opened{Text: c.text}, Refused: &edit.Refused{Message: unreadable}}, nil //nolint:nilerr // The editor shows them.
	}
	edited, err := edit.Apply(s, params.Op)
	if refused, is := errors.AsType[*edit.Refused](err); is {
		return editReply{opened: opened{Text: c.text}, Refused: refused}, nil
	}
	text := string(scenario.Format(edited.Scenario))
	if edited.Problem != nil && text != c.text {
		c.keep(text, edited.Scenario, edited.Problem)
	}
	return editReply{opened: opened{Text: text, Notes: edited.Notes}, Row: edited.Row}, nil
}
