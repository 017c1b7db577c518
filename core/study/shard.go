package study

import (
	"bytes"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"fogpath/core/scenario"
)

// Part is one of several equal shares of a study's work, counted from 1.
type Part struct{ Number, Of int }

// Whole is all of the work.
var Whole = Part{1, 1}

// ParsePart reads "i/n".
func ParsePart(text string) (Part, error) {
	before, after, _ := strings.Cut(text, "/")
	number, badNumber := strconv.Atoi(before)
	of, badCount := strconv.Atoi(after)
	if badNumber != nil || badCount != nil || number < 1 || number > of || of > maxRuns {
		return Part{}, fmt.Errorf("a shard is i/n, with i from 1 to n and n up to %d, as in 2/8; not %q", maxRuns, text)
	}
	return Part{number, of}, nil
}

func (p Part) String() string { return strconv.Itoa(p.Number) + "/" + strconv.Itoa(p.Of) }

// BatchesOf deals the batches out like cards. Each round starts one place on,
// so that no part gets only the large workloads.
func (p *Plan) BatchesOf(part Part) (batches []int) {
	for batch := range p.Batches() {
		if (batch+batch/part.Of)%part.Of == part.Number-1 {
			batches = append(batches, batch)
		}
	}
	return batches
}

// Shard is the file that one part of a study leaves. It holds the study, so merging needs nothing else.
type Shard struct {
	Shard   string   `json:"shard"`
	Study   Study    `json:"study"`
	Records []Record `json:"records"`
}

// Merge puts all the shards of one study together, in any order.
func Merge(shards []*Shard) (*Results, error) {
	if len(shards) == 0 {
		return nil, errors.New("there are no shards to merge")
	}
	var records []Record
	var present []bool
	study := scenario.Format(&shards[0].Study)
	for _, shard := range shards {
		part, err := ParsePart(shard.Shard)
		if present == nil {
			present = make([]bool, part.Of)
		}
		switch {
		case err != nil:
			return nil, err
		case part.Of != len(present) || !bytes.Equal(scenario.Format(&shard.Study), study):
			return nil, fmt.Errorf("shards %s and %s are not parts of one study", shards[0].Shard, part)
		case present[part.Number-1]:
			return nil, fmt.Errorf("shard %s is given twice", part)
		}
		present[part.Number-1], records = true, append(records, shard.Records...)
	}
	if missing := missingParts(present); missing != "" {
		return nil, fmt.Errorf("shards are missing: %s", missing)
	}
	p, err := shards[0].Study.Plan()
	if err != nil {
		return nil, err
	}
	if len(records) != p.Runs() {
		return nil, fmt.Errorf("the shards hold %d runs, and the study has %d", len(records), p.Runs())
	}
	return p.Collect(records)
}

func missingParts(present []bool) string {
	const mostNamed = 20
	var missing []string
	for i, here := range present {
		if !here {
			missing = append(missing, Part{i + 1, len(present)}.String())
		}
	}
	if len(missing) > mostNamed {
		return fmt.Sprintf("%s and %d more", strings.Join(missing[:mostNamed], ", "), len(missing)-mostNamed)
	}
	return strings.Join(missing, ", ")
}
