import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { Table } from "../../ui/Table";
import { Board } from "../manual/Board";
import { Grid, InstanceChoice, Shop, TaskChoice } from "./answers";
import { act } from "./exercise";
import { Paragraphs } from "./Paragraphs";
import type { Facts, Page } from "./sheet";

/** One question. Its children are the way on, once it is settled. */
export function Question({ page, children }: { page: Page; children: ComponentChildren }) {
  return (
    <section class="stack question" aria-label={`Question ${page.index + 1}`}>
      <Paragraphs texts={page.prompt} />
      <p class="ask">{page.ask}</p>
      {page.context && <p class="muted small">{page.context}</p>}
      {page.tasks && <TaskChoice page={page} />}
      {page.instances && <InstanceChoice page={page} />}
      {page.grid && <Grid grid={page.grid} settled={page.state !== "open"} />}
      {page.shop && <Shop shop={page.shop} />}
      {page.legend && <p class="muted small">{page.legend}</p>}
      <Outcome page={page}>{children}</Outcome>
      {page.kind === "schedule" && <Board />}
      {page.facts
        ?.toSorted((a, b) => Number(b.needed) - Number(a.needed))
        .map((facts) => (
          <FactsTable key={facts.title} facts={facts} />
        ))}
    </section>
  );
}

function Outcome({ page, children }: { page: Page; children: ComponentChildren }) {
  const box = useRef<HTMLDivElement>(null);
  const settled = page.state !== "open";
  const said = page.solution ? [page.solution] : page.feedback;
  const checked = useRef(false);
  const perform = (action: "check" | "hint" | "reveal") => {
    checked.current = true;
    act({ do: action });
  };
  // What comes of a press is brought into sight, and the focus is not lost with the button.
  useLayoutEffect(() => {
    if (!checked.current) return;
    checked.current = false;
    box.current?.scrollIntoView({ block: "nearest" });
    if (settled) box.current?.querySelector<HTMLElement>(".primary")?.focus();
  }, [page]);
  return (
    <div class="stack" ref={box}>
      <div class="stack" aria-live="polite">
        {!settled &&
          page.hints?.map((hint) => (
            <p key={hint} class="hint">
              {hint}
            </p>
          ))}
        {said && (
          <div class="feedback" data-state={page.state}>
            <Icon name={page.state === "right" ? "check" : page.state === "shown" ? "help" : "alert"} />
            <div class="stack grow">
              <p>
                <strong>{{ right: "Right.", shown: "The answer:", open: "Not yet." }[page.state]}</strong>{" "}
                {said.join(" ")}
              </p>
              <Paragraphs texts={page.takeaway} />
            </div>
          </div>
        )}
      </div>
      <div class="row wrap">
        {settled ? (
          children
        ) : (
          <Button look="primary" onClick={() => perform("check")}>
            Check
          </Button>
        )}
        {page.moreHints && <Button onClick={() => perform("hint")}>{page.hints ? "Another hint" : "Hint"}</Button>}
        {page.canReveal && (
          <Button
            look="quiet"
            title="Ends the question. You keep the points of your answer as it stands."
            onClick={() => perform("reveal")}
          >
            Show the answer
          </Button>
        )}
      </div>
    </div>
  );
}

function FactsTable({ facts }: { facts: Facts }) {
  type Row = Facts["rows"][number];
  const columns = [
    { name: "Name", text: true, value: (row: Row) => row.name },
    ...facts.columns.map((heading, i) => ({ ...heading, value: (row: Row) => row.cells[i] ?? null })),
  ];
  return (
    <details class="facts" open={facts.needed}>
      <summary>{facts.title}</summary>
      <Table label={facts.title} columns={columns} rows={facts.rows} />
    </details>
  );
}
