// The files that come with the page. The site and the offline file differ only in these addresses.

import { signal } from "@preact/signals";

type AssetName = "engine" | "canvas" | "schema" | "licences";

const assets: Record<AssetName, { url: string; size: number }> = JSON.parse(
  document.getElementById("assets")?.textContent ?? "",
);

/** Bytes of the WebAssembly modules asked for and received, and why one failed to arrive. */
export const download = signal({ received: 0, total: 0, failure: "" });

export async function fetchAsset(name: AssetName): Promise<Response> {
  const response = await fetch(assets[name].url);
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  return response;
}

const modules = new Map<AssetName, Promise<WebAssembly.Module>>();

/** Downloads and compiles a module once; restarts and further workers reuse it. */
export function wasmModule(name: "engine" | "canvas"): Promise<WebAssembly.Module> {
  const module = modules.get(name) ?? compile(name);
  modules.set(name, module);
  return module;
}

async function compile(name: AssetName): Promise<WebAssembly.Module> {
  download.value = { ...download.peek(), total: download.peek().total + assets[name].size };
  const counter = new TransformStream<Uint8Array<ArrayBuffer>, BufferSource>({
    transform(chunk, output) {
      download.value = { ...download.peek(), received: download.peek().received + chunk.length };
      output.enqueue(chunk);
    },
  });
  try {
    const inflated = (await fetchAsset(name)).body?.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
    return await WebAssembly.compileStreaming(
      new Response(inflated, { headers: { "Content-Type": "application/wasm" } }),
    );
  } catch (cause) {
    const failure = `Fogpath could not load its ${name} (${(cause as Error).message}). Check the connection and reload.`;
    download.value = { ...download.peek(), failure };
    throw new Error(failure);
  }
}
