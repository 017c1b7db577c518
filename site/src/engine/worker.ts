// Runs wasm/engine.

import { startGo } from "./go";
import type { Answer, FromWorker, Packet, ToWorker } from "./messages";

/** Set by wasm/engine. */
declare const fogpath: {
  request(name: string, packet: Packet, answer: (type: Answer["type"], packet: Packet) => void): void;
  stop(): void;
};

function post(message: FromWorker, transfer: ArrayBuffer[] = []) {
  self.postMessage(message, { transfer });
}

function answer(type: Answer["type"], packet: Packet) {
  const arrays = [packet.json, packet.text, ...packet.blobs];
  post(
    { type, packet },
    arrays.flatMap((bytes) => bytes?.buffer ?? []),
  );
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
      fogpath.request(data.name, data.packet, answer);
      break;
    case "stop":
      fogpath.stop();
  }
};
