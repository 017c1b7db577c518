import { attempt } from "../../document/notices";
import { open } from "../../document/store";
import { catalogue } from "../../engine/catalogue";
import { engine, type Request } from "../../engine/client";
import { Menu } from "../../ui/Menu";

const example: Request<{ id: string }, { text: string }> = "example";

/** An empty id is the example that the page opens on. */
export async function exampleText(id = ""): Promise<string> {
  return (await engine.ask(example, { id })).text;
}

export function ExamplesMenu() {
  const items = catalogue.value.examples.map(({ id, title }) => ({
    label: title,
    choose: () => attempt("The example could not be opened", async () => open({ text: await exampleText(id) })),
  }));
  return <Menu icon="examples" face="Examples" title="Examples" items={items} disabled={items.length === 0} />;
}
