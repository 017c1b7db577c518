// The only script in index.html. Plain static hosts do not compress, so it inflates the page's code itself.
// The security policy knows that code by its hash.

import { failureToLoad, fetchAsset } from "./assets";

async function boot() {
  const inflated = (await fetchAsset("page")).body?.pipeThrough(new DecompressionStream("gzip"));
  document.body.append(Object.assign(document.createElement("script"), { text: await new Response(inflated).text() }));
}

boot().catch((cause: Error) => {
  const splash = document.getElementById("splash") as HTMLElement;
  splash.setAttribute("role", "alert");
  splash.textContent = failureToLoad("code", cause);
  document.documentElement.dataset.state = "error";
});
