import type { ComponentChildren } from "preact";
import { takeover } from "../../canvas/player";
import { withheld } from "../../document/locks";
import { meanings } from "../../document/meanings";
import { faults, outcome, result, runAgain, slowRun } from "../../document/run";
import { changeSettings } from "../../document/settings";
import type { Fault, Summary } from "../../document/types";
import { algorithmName, MANUAL } from "../../engine/catalogue";
import { Button } from "../../ui/Button";
import { counted, formatNumber, formatPercent, formatRate } from "../../ui/format";
import { Icon, type IconName } from "../../ui/Icon";
import { KeyFigures } from "../../ui/KeyFigures";
import { describeFault, showFault } from "../editor/faults";
import "./headline.css";

/** The result in one sentence and a few numbers, or why there is none. */
export function Headline() {
  return (
    <div class="headline" role="status">
      <Content />
    </div>
  );
}

function Content() {
  const [slow, fault, showing] = [slowRun.value, faults.value[0], takeover.value];
  if (slow) {
    const { done, total } = (slow.progress ?? {}) as { done?: number; total?: number };
    return (
      <Sentence text="Scheduling…">
        <progress aria-label="Scheduling" {...(total ? { value: done, max: total } : {})} />
        <Button onClick={slow.stop}>Stop</Button>
      </Sentence>
    );
  }
  if (fault) return <Problem fault={fault} />;
  if (!result.value) return null;
  const { summary, settings } = result.value;
  if (withheld.value) return <Sentence icon="learn" text={summary.headline} />;
  if (showing?.rival) {
    return (
      <Sentence icon="compare" text={showing.caption}>
        <Button onClick={showing.leave}>Back to {algorithmName(settings.algorithm)}</Button>
      </Sentence>
    );
  }
  if (settings.algorithm === MANUAL && summary.status === "dropped") {
    return (
      <Sentence icon="hand" text={summary.headline}>
        <Figures summary={summary} />
      </Sentence>
    );
  }
  const good = summary.status === "on-time";
  return (
    <Sentence icon={good ? "check" : "alert"} tone={good ? "good" : "bad"} text={summary.headline}>
      <Figures summary={summary} />
    </Sentence>
  );
}

interface SentenceProps {
  icon?: IconName;
  tone?: "good" | "bad" | "fault";
  text: string;
  detail?: string;
  children?: ComponentChildren;
}

function Sentence({ icon, tone, text, detail, children }: SentenceProps) {
  return (
    <>
      <div class="sentence" data-tone={tone}>
        {icon && <Icon name={icon} />}
        <div class="grow">
          <p title={text}>{text}</p>
          {detail && <small>{detail}</small>}
        </div>
      </div>
      {children}
    </>
  );
}

function Problem({ fault }: { fault: Fault }) {
  const { suggestedDeadline: deadline, retry } = outcome.value ?? {};
  const others = faults.value.length - 1;
  const detail = [
    others > 0 && `And ${counted(others, "more fault")}.`,
    result.value && "The picture is the last good result.",
  ];
  return (
    <Sentence
      icon="alert"
      tone="fault"
      text={deadline ? fault.message : describeFault(fault)}
      detail={detail.filter(Boolean).join(" ")}
    >
      {deadline ? (
        <Button look="primary" onClick={() => changeSettings({ deadline })}>
          Use {formatNumber(deadline, "s")}
        </Button>
      ) : retry ? (
        <Button onClick={runAgain}>Run again</Button>
      ) : (
        <Button onClick={() => showFault(fault)}>Show in JSON</Button>
      )}
    </Sentence>
  );
}

function Figures({ summary }: { summary: Summary }) {
  const figures = [
    ["Makespan", formatNumber(summary.makespan, "s"), meanings.makespan],
    ["Cost", formatNumber(summary.cost), meanings.cost],
    summary.workflows > 1
      ? ["Success", formatRate(summary.successRate), meanings.success]
      : ["Instances", String(summary.instances), "Machines that run at least one task"],
    ["Busy while on", formatPercent(summary.utilisation), meanings.utilisation],
  ];
  return <KeyFigures class="figures" figures={figures} />;
}
