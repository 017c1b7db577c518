// The messages between engine/client.ts and engine/worker.ts. A worker has one request at a time.

type Bytes = Uint8Array<ArrayBuffer>;

/** A value as wasm/engine takes and gives it (session.Message). */
export interface Packet {
  json: Bytes;
  /** The value's field "text". A request without one is about the text that the worker holds. */
  text?: Bytes;
  /** The value's byte arrays, to which its JSON refers by index. */
  blobs: Bytes[];
}

export type Answer = { type: "progress" | "reply" | "refused"; packet: Packet };

export type ToWorker =
  | { type: "module"; module: WebAssembly.Module }
  | { type: "request"; name: string; packet: Packet }
  | { type: "stop" };

export type FromWorker = { type: "started" } | { type: "accepted" } | Answer | { type: "died"; message: string };
