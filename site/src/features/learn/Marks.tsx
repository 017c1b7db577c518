import { pageAddress } from "../../document/links";
import { Button } from "../../ui/Button";
import { FileButton } from "../../ui/FileButton";
import { counted, formatNumber } from "../../ui/format";
import { saveFile } from "../../ui/save";
import { type Column, Table } from "../../ui/Table";
import { type Mark, marked, markFiles, marking } from "./drop";
import type { Sheet } from "./sheet";

/** Takes submissions to the open exercise, and lists their marks. */
export function Marks({ sheet }: { sheet: Sheet }) {
  const current = marked.value?.id === sheet.id ? marked.value : null;
  return (
    <>
      <p class="muted">To mark answers, drop the students' files on the page, or paste their links.</p>
      <div class="row wrap">
        <FileButton icon="import" disabled={marking.value !== null} multiple onFiles={markFiles}>
          Mark files
        </FileButton>
        {current && (
          <>
            <Button
              look="primary"
              icon="export"
              onClick={() => saveFile(`${sheet.title} marks`, ".csv", current.csv as BlobPart)}
            >
              Save marks (CSV)
            </Button>
            <Button look="quiet" onClick={() => (marked.value = null)}>
              Clear
            </Button>
          </>
        )}
      </div>
      {marking.value !== null && <progress aria-label="Marking" value={marking.value} />}
      {current && (
        <>
          <p>{counted(current.marks.length, "submission")}. A name opens that student's work.</p>
          <Table label="Marks" sortable columns={columns(sheet)} rows={current.marks} />
          <ul class="small" aria-label="Notes on submissions">
            {current.marks.map(
              (mark) =>
                mark.notes.length > 0 && (
                  <li key={mark}>
                    <strong>{nameOf(mark)}:</strong> {mark.notes.join(" ")}
                  </li>
                ),
            )}
          </ul>
        </>
      )}
    </>
  );
}

function nameOf(mark: Mark): string {
  return mark.student || mark.source || "(no name)";
}

function columns(sheet: Sheet): Column<Mark>[] {
  const student = (mark: Mark) =>
    mark.fragment ? (
      <a class="link" href={`${pageAddress()}#${mark.fragment}`} target="_blank" rel="noreferrer">
        {nameOf(mark)}
      </a>
    ) : (
      nameOf(mark)
    );
  return [
    { name: "Student", text: true, value: nameOf, cell: student },
    { name: `Total of ${formatNumber(sheet.outOf)}`, value: (mark) => mark.points && mark.total },
    ...sheet.questions.map((_, i) => ({ name: `Q${i + 1}`, value: (mark: Mark) => mark.points?.[i] ?? null })),
  ];
}
