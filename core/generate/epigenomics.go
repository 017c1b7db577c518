package generate

// referenceGenome is the MB that every map and the pileup read.
const referenceGenome = 5305

// output is what a task sends on.
type output struct {
	task int
	data float64
}

// epigenomics splits each lane of reads into chunks, runs four steps on each
// chunk, merges each lane and then the lanes, and indexes the result. To reach
// an exact size, up to three chunks skip their format conversion.
func epigenomics(b *builder, size int) {
	const tasksPerLane, steps = 142, 4
	lanes := max(1, (size+tasksPerLane/2)/tasksPerLane)
	chunkTasks := size - 2*lanes - 2
	if lanes > 1 {
		chunkTasks-- // the merge of the lanes
	}
	chunks := (chunkTasks + steps - 1) / steps
	unconverted := steps*chunks - chunkTasks

	var merged []output
	for _, width := range b.split(chunks, lanes, 0) {
		sizes, reads := make([]float64, width), 0.0
		for i := range sizes {
			// The sum of two waits has the measured skew: mean 11 MB, deviation 7.6.
			sizes[i] = rounded(5.5 * (b.Exponential() + b.Exponential()))
			reads += sizes[i]
		}
		split := b.task("fastqSplit", b.Between(0.115, 0.18)*reads, reads)
		mapped := make([]output, width)
		for i, chunk := range sizes {
			mapped[i] = mapChunk(b, output{split, chunk}, unconverted <= 0)
			unconverted--
		}
		merged = append(merged, mergeMaps(b, mapped, b.Between(0.38, 0.5)))
	}
	all := merged[0]
	if lanes > 1 {
		all = mergeMaps(b, merged, 0.63)
	}
	index := b.after(all.task, all.data, "maqindex", 0.00086*all.data, 0)
	b.after(index, 0.0178*all.data, "pileup", b.Between(6030, 6260), referenceGenome)
}

func mapChunk(b *builder, reads output, convert bool) output {
	// The first steps' times and outputs are in proportion to their data.
	step := func(kind string, secondsPerMB, kept float64) {
		work := secondsPerMB * reads.data * b.Between(0.7, 1.3)
		reads = output{b.after(reads.task, reads.data, kind, work, 0), kept * reads.data}
	}
	step("filterContams", 0.13, 0.5)
	if convert {
		step("sol2sanger", 0.071, 0.8)
	}
	step("fastq2bfq", 0.152, 0.24)
	return output{b.after(reads.task, reads.data, "map", b.Between(9600, 22200), referenceGenome), 1.087 * reads.data}
}

func mergeMaps(b *builder, maps []output, secondsPerMB float64) output {
	total := 0.0
	for _, m := range maps {
		total += m.data
	}
	merge := b.task("mapMerge", secondsPerMB*total, 0)
	for _, m := range maps {
		b.edge(m.task, merge, m.data)
	}
	return output{merge, 0.93 * total}
}
