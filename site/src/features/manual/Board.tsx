import { useComputed } from "@preact/signals";
import { pickTask, selectedTask } from "../../canvas/selection";
import { locks } from "../../document/locks";
import { changeSettings } from "../../document/settings";
import { useAnswer } from "../../document/use-answer";
import { algorithmName, MANUAL } from "../../engine/catalogue";
import { Button } from "../../ui/Button";
import { formatNumber } from "../../ui/format";
import { Menu } from "../../ui/Menu";
import { type BoardState, type BoardTask, type Lane, move, readBoard, startFrom } from "./moves";
import { SelectedTask } from "./SelectedTask";
import "./manual.css";

/** The hand-made schedule as lists, with every move that the canvas has, and the others. */
export function Board() {
  const answer = useAnswer(
    readBoard,
    useComputed(() => ({ task: selectedTask.value })),
  );
  if (!answer) return null;
  const board = answer.reply;
  if (!board.active) return <Ways board={board} onShow={answer.about.settings.algorithm} />;
  const { waiting, lanes = [], spares = [] } = board;
  const lease = spares.map(({ machine, instance, name, tariff }) => ({
    label: name,
    detail: tariff,
    choose: () => move({ do: "lease", machine, instance }),
  }));
  return (
    <div class="stack">
      <p class="muted small">
        {board.unlisted ?? "Drag a task onto a row of the timeline. Or select one here, and choose where it runs."}
      </p>
      <div class="row wrap">
        {lease.length > 0 && <Menu class="plain" title="Instances" face="Add an instance" items={lease} />}
        <StartFrom starts={board.starts} />
        {lanes.some((lane) => lane.tasks.some((task) => task.notBefore)) && (
          <Button title="Lets every task start as soon as it can" onClick={() => move({ do: "release-all" })}>
            Release held tasks
          </Button>
        )}
        {board.kept && <Button onClick={() => startFrom()}>Clear</Button>}
      </div>
      {waiting && (
        <fieldset class="chips">
          <legend>Not placed yet</legend>
          <Tasks tasks={waiting} />
        </fieldset>
      )}
      {lanes.map((lane) => (
        <LaneRow key={lane.name} lane={lane} />
      ))}
      <SelectedTask board={board} />
    </div>
  );
}

/** The ways into a hand-made schedule, while an algorithm's is on show. */
function Ways({ board, onShow }: { board: BoardState; onShow: string }) {
  if (locks.value.algorithm) return <p class="muted">The exercise has no schedule to make just now.</p>;
  return (
    <div class="stack">
      {board.kept && (
        <Button look="primary" onClick={() => changeSettings({ algorithm: MANUAL })}>
          Continue your schedule
        </Button>
      )}
      <Button look={board.kept ? "plain" : "primary"} onClick={() => startFrom(onShow)}>
        Start from {algorithmName(onShow)}'s schedule
      </Button>
      <Button onClick={() => startFrom()}>Start with nothing placed</Button>
    </div>
  );
}

function StartFrom({ starts }: { starts: string[] }) {
  const [first] = starts;
  if (!first) return null;
  if (starts.length === 1) return <Button onClick={() => startFrom(first)}>Start from {algorithmName(first)}</Button>;
  const items = starts.map((id) => ({ label: algorithmName(id), choose: () => startFrom(id) }));
  return <Menu class="plain" title="Algorithms to copy" face="Start from" items={items} />;
}

function LaneRow({ lane }: { lane: Lane }) {
  const { machine, instance, name, tariff, cost } = lane;
  return (
    <fieldset class="chips lane" aria-label={name}>
      <span class="lane-name" title={tariff}>
        {name} {cost > 0 && <small>costs {formatNumber(cost)}</small>}
      </span>
      <span class="chips grow">
        {lane.tasks.length > 0 ? <Tasks tasks={lane.tasks} /> : <span class="muted">empty</span>}
      </span>
      <Button
        look="quiet"
        icon="close"
        label={`Drop ${name}`}
        onClick={() => move({ do: "drop", machine, instance })}
      />
    </fieldset>
  );
}

function Tasks({ tasks }: { tasks: BoardTask[] }) {
  const selected = selectedTask.value;
  return (
    <>
      {tasks.map(({ workflow, task, name, needs, notBefore }) => (
        <button
          key={name}
          type="button"
          class={needs ? "chip stalled" : "chip"}
          title={needs && `Waits for ${needs} to be placed`}
          aria-pressed={selected?.workflow === workflow && selected.task === task}
          onClick={() => pickTask({ workflow, task })}
        >
          {name}
          {notBefore && <small>from {formatNumber(notBefore, "s")}</small>}
        </button>
      ))}
    </>
  );
}
