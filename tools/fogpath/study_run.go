package main

import (
	"errors"
	"slices"
	"sync"
	"sync/atomic"

	"fogpath/core/study"
)

// runStudy shares a part's batches among goroutines. The records come back in the batches' order.
func runStudy(plan *study.Plan, part study.Part, jobs int, bar *progress) ([]study.Record, error) {
	defer bar.close()
	batches := plan.BatchesOf(part)
	records := make([][]study.Record, len(batches))
	var next atomic.Int64
	var failed atomic.Bool
	var workers sync.WaitGroup
	outcomes := make(chan error)
	for range min(jobs, len(batches)) {
		workers.Go(func() {
			for i := int(next.Add(1)) - 1; i < len(batches) && !failed.Load(); i = int(next.Add(1)) - 1 {
				var err error
				records[i], err = plan.Run(batches[i], func() bool { return !failed.Load() })
				outcomes <- err
			}
		})
	}
	go func() {
		workers.Wait()
		close(outcomes)
	}()
	var failure error
	done := 0
	for err := range outcomes {
		if done++; err != nil && !errors.Is(err, study.ErrStopped) && !failed.Swap(true) {
			failure = err
		}
		bar.show(float64(done), float64(len(batches)))
	}
	return slices.Concat(records...), failure
}
