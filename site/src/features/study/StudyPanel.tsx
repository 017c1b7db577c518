import { useEffect } from "preact/hooks";
import { attempt } from "../../document/notices";
import { result } from "../../document/run";
import { READ_LIMIT } from "../../engine/files";
import { Button } from "../../ui/Button";
import { FileButton } from "../../ui/FileButton";
import type { Experiment } from "./experiment";
import { RunControls } from "./RunControls";
import { StudyDialog } from "./StudyDialog";
import { lists, loadShelf, openStudy, openText, remove, shelf, shown } from "./shelf";
import "./study.css";

/** Where a study is chosen or begun. It opens in a dialog, since charts need room. */
export function StudyPanel() {
  useEffect(() => void loadShelf(), []);
  const openFile = ([file]: [File, ...File[]]) =>
    attempt("The study could not be opened", async () => void openText(await file.slice(0, READ_LIMIT).text()));
  return (
    <>
      <h2>Does the paper's claim hold?</h2>
      {lists.value?.papers.map(({ id, title, question }) => (
        <section key={id} class="study-card" aria-label={title}>
          <div class="grow">
            <h3>{title}</h3>
            <p class="muted">{question}</p>
          </div>
          <Button look="primary" icon="play" onClick={() => openStudy({ paper: id })}>
            Quick
          </Button>
          <Button onClick={() => openStudy({ paper: id, full: true })}>Full size</Button>
        </section>
      ))}
      <h2>Your own: workloads × platforms × deadlines × algorithms × seeds</h2>
      <div class="row wrap">
        <Button onClick={() => openStudy({})}>New study</Button>
        <Button disabled={!result.value} onClick={() => openStudy({ text: result.value?.text })}>
          Study this scenario
        </Button>
        <FileButton onFiles={openFile}>Open a study file</FileButton>
      </div>
      {shelf.value.length > 0 && <h2>Open and saved studies</h2>}
      {shelf.value.map((experiment) => (
        <Shelved key={experiment} experiment={experiment} />
      ))}
      {shown.value && <StudyDialog key={shown.value} experiment={shown.value} />}
    </>
  );
}

function Shelved({ experiment }: { experiment: Experiment }) {
  const name = experiment.checked.value?.study?.name || "Untitled study";
  const forget = () => confirm(`Remove “${name}” and its results from this browser?`) && remove(experiment);
  return (
    <div class="row wrap">
      <button type="button" class="link grow" onClick={() => (shown.value = experiment)}>
        {name}
      </button>
      {experiment.progress.value.state === "running" && !shown.value && <RunControls experiment={experiment} />}
      <Button look="quiet" icon="close" label={`Remove ${name}`} onClick={forget} />
    </div>
  );
}
