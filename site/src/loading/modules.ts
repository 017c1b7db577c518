import { signal } from "@preact/signals";
import { assets, failureToLoad, fetchAsset } from "./assets";
import { brotliStream } from "./brotli";

type ModuleName = "engine" | "canvas";

/** Bytes of the WebAssembly modules asked for and received. */
export const download = signal({ received: 0, total: 0 });
/** Why a module failed to arrive, and what to do. */
export const failures = signal<Partial<Record<ModuleName, string>>>({});

const modules = new Map<ModuleName, Promise<WebAssembly.Module>>();

/** Downloads and compiles a module once; restarts and further workers reuse it. */
export function wasmModule(name: ModuleName): Promise<WebAssembly.Module> {
  const module = modules.get(name) ?? compile(name);
  modules.set(name, module);
  return module;
}

async function compile(name: ModuleName): Promise<WebAssembly.Module> {
  download.value = { ...download.peek(), total: download.peek().total + assets[name].size };
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, output) {
      download.value = { ...download.peek(), received: download.peek().received + chunk.length };
      output.enqueue(chunk);
    },
  });
  try {
    const inflated = (await fetchAsset(name)).body?.pipeThrough(counter).pipeThrough(brotliStream());
    return await WebAssembly.compileStreaming(
      new Response(inflated, { headers: { "Content-Type": "application/wasm" } }),
    );
  } catch (cause) {
    failures.value = { ...failures.peek(), [name]: failureToLoad(name, cause as Error) };
    throw new Error(failures.peek()[name]);
  }
}
