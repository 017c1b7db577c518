// What tools/bundle supplies.

/** The bundled text of engine/worker.ts and of canvas/frame.ts. */
declare const WORKER_SCRIPT: string;
declare const FRAME_SCRIPT: string;

/** Go's wasm_exec.js, which defines Go. */
declare module "go-runtime";

declare class Go {
  importObject: WebAssembly.Imports;
  /** Settles when the program exits. */
  run(instance: WebAssembly.Instance): Promise<void>;
}

declare module "*.css";

declare module "brotli-dec-wasm/web/bg.wasm" {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}
