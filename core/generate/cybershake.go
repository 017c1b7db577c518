package generate

// cyberShake extracts a few strain tensors, synthesises many seismograms from
// each, finds each one's peak, and zips the seismograms and the peaks.
func cyberShake(b *builder, size int) {
	const zips = 2
	// Two to eight extractions, fewer in a tiny workflow, and more where each
	// would otherwise feed over 125 seismograms. The other tasks come in pairs.
	extractions := max(1, min(b.IntBetween(2, 7), size/12), size/250)
	extractions += (size - extractions) % 2
	count := (size - zips - extractions) / 2

	var seismograms, peaks []int
	for _, fed := range b.split(count, extractions, 0.25) {
		extract := b.task("ExtractSGT", b.Between(84, 196), b.Between(38700, 41200))
		tensor := b.Between(390, 640)
		for range fed {
			seismogram := b.after(extract, tensor, "SeismogramSynthesis", b.Between(22, 65), b.Between(1.9, 5.55))
			seismograms = append(seismograms, seismogram)
			peaks = append(peaks, b.after(seismogram, 0.024, "PeakValCalcOkaya", b.Between(0.55, 1.63), 0))
		}
	}
	// The measured workflows name no file on the edges into the zips.
	b.gather(seismograms, b.task("ZipSeis", 0.0185*float64(count), 0), 0, 0)
	b.gather(peaks, b.task("ZipPSA", 0.0076*float64(count), 0), 0, 0)
}
