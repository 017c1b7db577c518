// Runs wasm/engine. Values cross as JSON, with each byte array beside it as an attachment (session.Blob).

import { startGo } from "./go";
import type { FromWorker, ToWorker } from "./messages";

type Bytes = Uint8Array<ArrayBuffer>;
type Answer = (type: "progress" | "reply" | "refused", body: Bytes, attachments: Bytes[]) => void;

/** Set by wasm/engine. */
declare const fogpath: {
  request(name: string, params: Bytes, attachments: Uint8Array[], answer: Answer): void;
  stop(): void;
};

function post(message: FromWorker, attachments: Bytes[] = []) {
  self.postMessage(message, { transfer: attachments.map((bytes) => bytes.buffer) });
}

const answer: Answer = (type, body, attachments) => {
  const text = new TextDecoder().decode(body);
  if (type === "refused") return post({ type, message: text });
  const attach = (_: string, value: { $blob?: number } | null) =>
    value?.$blob === undefined ? value : attachments[value.$blob];
  post({ type, value: JSON.parse(text, attachments.length > 0 ? attach : undefined) }, attachments);
};

function request(name: string, params: unknown) {
  const attachments: Uint8Array[] = [];
  const detach = (_: string, value: unknown) =>
    value instanceof Uint8Array ? { $blob: attachments.push(value) - 1 } : value;
  fogpath.request(name, new TextEncoder().encode(JSON.stringify(params, detach)), attachments, answer);
}

self.onmessage = ({ data }: MessageEvent<ToWorker>) => {
  switch (data.type) {
    case "module":
      startGo(data.module, (message) => post({ type: "died", message })).then(
        () => post({ type: "started" }),
        (error: Error) => post({ type: "died", message: error.message }),
      );
      break;
    case "request":
      post({ type: "accepted" });
      request(data.name, data.params);
      break;
    case "stop":
      fogpath.stop();
  }
};
