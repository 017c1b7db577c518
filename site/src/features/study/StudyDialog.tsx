import { useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { Dialog } from "../../ui/Dialog";
import { Figure } from "../../ui/Figure";
import { useSize } from "../../ui/use-size";
import { describeFault } from "../editor/faults";
import { Claims } from "./Claims";
import type { Experiment } from "./experiment";
import { CellDialog, ResultsTable } from "./ResultsTable";
import { RunControls } from "./RunControls";
import { StudyExport, StudyShare } from "./StudyExport";
import { StudyForm } from "./StudyForm";
import { shown, unsaved } from "./shelf";
import { type Reported, useReport } from "./use-report";

/** A study's results and its design. Closing it leaves the study running. */
export function StudyDialog({ experiment }: { experiment: Experiment }) {
  const title = experiment.design.value?.name || "Untitled study";
  return (
    <div class="study-dialog">
      <Dialog title={title} onClosed={() => (shown.value = null)}>
        {() => <Body experiment={experiment} />}
      </Dialog>
    </div>
  );
}

function Body({ experiment }: { experiment: Experiment }) {
  const box = useRef<HTMLElement>(null);
  const report = useReport(experiment, useSize(box).width);
  const { outline, faults = [] } = experiment.checked.value ?? {};
  const { failure, done } = experiment.progress.value;
  const views = (["Claims", "Charts", "Table", "Design", "JSON"] as const).filter(
    (view) => view !== "Claims" || report?.findings.length !== 0,
  );
  const view = views.includes(experiment.view.value) ? experiment.view.value : "Charts";
  const editing = view === "Design" || view === "JSON";
  return (
    <>
      <p class="muted study-size">
        {experiment.checked.value ? (editing ? outline : (report?.runs.outline ?? outline))?.size : "Checking…"}
      </p>
      <div class="row wrap study-bar">
        <nav class="study-views grow" aria-label="Views">
          {views.map((name) => (
            <button
              key={name}
              type="button"
              aria-current={name === view}
              disabled={!experiment.runs.value && name !== "Design" && name !== "JSON"}
              onClick={() => (experiment.view.value = name)}
            >
              {name}
            </button>
          ))}
        </nav>
        <RunControls experiment={experiment} />
        <StudyExport experiment={experiment} report={report} />
        <StudyShare fragment={outline?.fragment} />
      </div>
      <div class="bad study-faults" role="alert">
        {faults.map((fault, i) => (
          <p key={i}>{view === "JSON" ? describeFault(fault) : describeFault({ ...fault, line: undefined })}</p>
        ))}
        {failure && <p>{failure}</p>}
        {unsaved.value && <p>This browser would not save the study. Export its JSON to keep it.</p>}
      </div>
      <section
        ref={box}
        class="study-view"
        aria-label={view}
        aria-busy={!editing && (report?.done !== done || report.runs !== experiment.runs.value)}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
        tabIndex={0}
      >
        {view === "Design" && <StudyForm experiment={experiment} />}
        {view === "JSON" && (
          <textarea
            aria-label="Study JSON"
            spellcheck={false}
            value={experiment.text.value}
            onInput={(event) => experiment.setText(event.currentTarget.value)}
          />
        )}
        {!editing && report && <Results view={view} report={report} />}
      </section>
    </>
  );
}

function Results({ view, report }: { view: "Claims" | "Charts" | "Table"; report: Reported }) {
  const cell = useSignal<number | null>(null);
  const row = report.rows[cell.value ?? -1];
  return (
    <>
      {report.skipped.map((sentence) => (
        <p key={sentence} class="bad">
          {sentence}
        </p>
      ))}
      {view === "Claims" && <Claims findings={report.findings} notes={report.runs.notes} />}
      {view === "Charts" && (
        <p class="muted">Click a point or a bar, or a row of the table, to play one of its runs.</p>
      )}
      {view === "Charts" &&
        report.charts.map(({ id, title, svg }) => (
          <div key={id}>
            <h3>{title}</h3>
            <Figure svg={svg} onPoint={(point) => (cell.value = Number(point))} />
          </div>
        ))}
      {view === "Table" && <ResultsTable report={report} onCell={(index) => (cell.value = index)} />}
      {row && <CellDialog row={row} runs={report.runs} onClosed={() => (cell.value = null)} />}
    </>
  );
}
