import { attempt } from "../../document/notices";
import { openInTurn } from "../../document/opening";
import { open } from "../../document/store";
import { engine, type Request } from "../../engine/client";
import { showPanel } from "../../ui/open-panel";
import { section } from "./state";

const blank: Request<object, { text: string }> = "blank";

/** Opens a scenario of one task and one machine, with the forms beside it. */
export function startBlank(): Promise<void> {
  return attempt("A blank scenario could not be opened", async () => {
    await openInTurn(() => engine.ask(blank, {}), open);
    section.value = "Tasks";
    showPanel("Edit");
  });
}
