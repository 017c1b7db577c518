import { manual } from "../../canvas/mode";
import { Board } from "./Board";
import { Score } from "./Score";

/** Schedule it yourself. */
export function ManualPanel() {
  return (
    <>
      {!manual.value && (
        <p>
          Make the schedule yourself: put each task on an instance, and the times, transfers and bill follow. You can
          also drop the placements of your own program on the page.
        </p>
      )}
      <Board />
      {manual.value && <Score />}
    </>
  );
}
