package main

import (
	"io"
	"time"

	"github.com/schollz/progressbar/v3"
)

// progress is a bar that appears only once the work has taken a while.
type progress struct {
	out   io.Writer
	title string
	began time.Time
	bar   *progressbar.ProgressBar
}

func newProgress(out io.Writer, title string) *progress {
	return &progress{out: out, title: title, began: time.Now()}
}

func (p *progress) show(done, total float64) {
	const patience, steps = 500 * time.Millisecond, 1000
	if p.bar == nil && time.Since(p.began) > patience {
		p.bar = progressbar.NewOptions(steps, progressbar.OptionSetWriter(p.out), progressbar.OptionSetDescription(p.title),
			progressbar.OptionClearOnFinish(), progressbar.OptionThrottle(100*time.Millisecond))
	}
	if p.bar != nil && total > 0 {
		_ = p.bar.Set(int(steps * min(done/total, 0.999))) // a bar that cannot be drawn stops nothing
	}
}

func (p *progress) close() {
	if p.bar != nil {
		_ = p.bar.Finish()
	}
}
