// The messages between engine/client.ts and engine/worker.ts. A worker has one request at a time.

export type ToWorker =
  | { type: "module"; module: WebAssembly.Module }
  | { type: "request"; name: string; params: unknown }
  | { type: "stop" };

export type FromWorker =
  | { type: "started" }
  | { type: "accepted" }
  | { type: "progress"; value: unknown }
  | { type: "reply"; value: unknown }
  | { type: "refused"; message: string }
  | { type: "died"; message: string };
