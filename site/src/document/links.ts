// The forms of the page's own address.

import type { Request } from "../engine/client";

export const writeLink: Request<{ text: string }, { fragment: string }> = "link";

/** Some chat and mail programs cut a longer link, or refuse it. */
export const SAFE_LINK_CHARACTERS = 2000;

/** Beyond this a link is longer than an address bar keeps. */
export const MAX_LINK_CHARACTERS = 2_000_000;

/** The playground itself: no scenario, and not embedded. */
export function pageAddress(): string {
  const address = new URL(location.href);
  address.searchParams.delete("src");
  address.searchParams.delete("embed");
  address.hash = "";
  return address.href;
}

/** The HTML that shows a link's scenario as a figure in another page. */
export function embedSnippet(link: string, title: string): string {
  const address = new URL(link);
  address.search += address.search ? "&embed" : "embed";
  const frame = document.createElement("template").content.ownerDocument.createElement("iframe");
  const attributes = { src: address.href, title, width: "100%", height: "640", loading: "lazy", style: "border: 0" };
  for (const [name, value] of Object.entries(attributes)) frame.setAttribute(name, value);
  return frame.outerHTML;
}
