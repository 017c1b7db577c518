package generate

// sipht is independent copies of one pipeline: twelve fixed tasks, and about
// eighteen Patser scans, whose number makes up the size.
func sipht(b *builder, size int) {
	const fixedTasks, tasksPerCopy = 12, 30
	copies := max(1, (size+tasksPerCopy/2)/tasksPerCopy)
	for _, scans := range b.split(size-fixedTasks*copies, copies, 0.15) {
		siphtCopy(b, scans)
	}
}

func siphtCopy(b *builder, scanCount int) {
	scans := make([]int, scanCount)
	for i := range scans {
		scans[i] = b.task("Patser", b.Between(0.75, 1.81), 5.532)
	}
	concatenate := b.task("Patser_concate", b.Between(0.04, 0.115), 0)
	b.gather(scans, concatenate, 0.046, 0.137)

	searches := []output{
		{b.task("Findterm", b.Between(690, 1850), 5.953), b.Between(30, 38)},
		{b.task("RNAMotif", b.Between(22, 45), 5.379), b.Between(1.03, 1.16)},
		{b.task("Transterm", b.Between(30, 83), 5.748), b.Between(0.42, 0.45)},
		{b.task("Blast", b.Between(1600, 3380), b.Between(246, 271)), b.Between(4.7, 5.8)},
	}
	predict := b.task("SRNA", b.Between(200, 520), b.Between(17.3, 21))
	for _, search := range searches {
		b.edge(search.task, predict, search.data)
	}

	candidates := b.Between(0.078, 0.087)
	study := func(kind string, work, input float64) int { return b.after(predict, candidates, kind, work, input) }
	parse := study("FFN_Parse", b.Between(1.15, 2.1), b.Between(4.1, 5.3))
	synteny := study("Blast_synteny", 33, 2.598)
	b.edge(parse, synteny, b.Between(0.6, 0.9))

	findings := []output{
		{concatenate, 0.091 * float64(scanCount)},
		{predict, b.Between(0.405, 0.43)},
		{synteny, b.Between(0.6, 1.2)},
		{study("Blast_candidate", b.Between(3.2, 6.8), 1.351), 0.0165},
		{study("Blast_QRNA", b.Between(1250, 1600), b.Between(246, 272)), b.Between(0.17, 0.185)},
		{study("Blast_paralogues", b.Between(2.7, 7.3), 1.179), b.Between(0.6, 1)},
	}
	annotate := b.task("SRNA_annotate", b.Between(0.86, 2.35), 0.1721)
	for _, finding := range findings {
		b.edge(finding.task, annotate, finding.data)
	}
}
