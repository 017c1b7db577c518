// The Edit panel as a user sees it.

import type { Locator } from "@playwright/test";
import { expect, type Playground } from "./playground";

export class Forms {
  readonly panel: Locator;
  readonly fault: Locator;

  constructor(readonly playground: Playground) {
    this.panel = playground.page.locator(".forms");
    this.fault = this.panel.getByRole("alert");
  }

  async show(section: "Tasks" | "Edges" | "Times" | "Hardware" | "Workflows") {
    await this.playground.showPanel("Edit");
    await this.playground.showPanel(section);
  }

  /** A field that is typed in, such as "Work of t1". */
  field(name: string): Locator {
    return this.panel.getByRole("textbox", { name, exact: true });
  }

  /** A field that lists names. It is named with its value, as in "Waits for of t2: t1". */
  picker(name: string): Locator {
    return this.panel.getByRole("button", { name: `${name}: ` });
  }

  /** Presses a button that adds a row, and waits for the focus to be in it. */
  async add(button: string, newField: string) {
    await this.playground.button(button).click();
    await expect(this.field(newField)).toBeFocused();
  }

  /** Types each value and then Tab. */
  async typeAcross(...values: string[]) {
    for (const value of values) {
      await this.playground.page.keyboard.type(value);
      await this.playground.page.keyboard.press("Tab");
    }
  }

  /** Pastes as from a spreadsheet, which copies both text and a picture. */
  async paste(target: Locator, text: string) {
    await target.focus();
    await target.evaluate((element, text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      clipboardData.items.add(new File(["a picture of the cells"], "image.png"));
      element.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
    }, text);
  }

  /** The scenario, once every edit has been applied. */
  async scenario() {
    await this.playground.settled();
    return this.playground.scenario();
  }
}
