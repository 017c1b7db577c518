import { attempt } from "../../document/notices";
import { openInTurn } from "../../document/opening";
import { open } from "../../document/store";
import { catalogue, exampleText } from "../../engine/catalogue";
import { Menu } from "../../ui/Menu";

export function ExamplesMenu() {
  const items = catalogue.value.examples.map(({ id, title }) => ({
    label: title,
    choose: () =>
      attempt("The example could not be opened", () =>
        openInTurn(
          () => exampleText(id),
          (text) => open({ text }),
        ),
      ),
  }));
  return <Menu icon="examples" face="Examples" title="Examples" items={items} disabled={items.length === 0} />;
}
