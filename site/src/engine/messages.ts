// The messages between engine/client.ts and engine/worker.ts. A worker has one request at a time.

type Bytes = Uint8Array<ArrayBuffer>;

/** A value as wasm/engine takes and gives it (session.Message). */
export interface Packet<Attachment = Bytes> {
  json: Bytes;
  /** The value's field "text". A request without one is about the text that the worker holds. */
  text?: Bytes;
  /** The value's byte arrays and files, to which its JSON refers by index. */
  blobs: Attachment[];
}

export type Answer = { type: "progress" | "reply" | "refused"; packet: Packet };

export type ToWorker =
  | { type: "module"; module: WebAssembly.Module }
  | { type: "request"; name: string; packet: Packet<Uint8Array | Blob> }
  | { type: "stop" };

export type FromWorker =
  { type: "started" } | { type: "accepted" } | Answer | { type: "unread" | "died"; message: string };
