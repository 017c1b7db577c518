package session

import "fogpath/core/scenario"

func init() {
	register("link", writeLink)
	register("open-link", openLink)
}

type linkReply struct {
	Fragment string `json:"fragment"`
}

func writeLink(c *call, _ struct{}) (linkReply, error) {
	d, err := c.load()
	if err != nil {
		return linkReply{}, err
	}
	return linkReply{scenario.EncodeLink(d.scenario)}, nil
}

// openLink lays a link's JSON out for reading. If it has faults it opens as it
// is, so that the editor can mark them.
func openLink(_ *call, params struct{ Link string }) (opened, error) {
	text, moment, err := scenario.DecodeLink(params.Link)
	if err != nil {
		return opened{}, err
	}
	if s, err := scenario.Parse(text); err == nil {
		text = scenario.Format(s)
	} else if scenario.TooManyEntries(err) {
		return opened{}, err
	}
	return opened{Text: string(text), Moment: moment}, nil
}
