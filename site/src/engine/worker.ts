// Runs wasm/engine.

import { startGo } from "./go";
import type { Answer, FromWorker, Packet, ToWorker } from "./messages";

/** Set by wasm/engine. */
declare const fogpath: {
  request(name: string, packet: Packet<Uint8Array>, answer: (type: Answer["type"], packet: Packet) => void): void;
  stop(): void;
};

declare const FileReaderSync: new () => { readAsArrayBuffer(file: Blob): ArrayBuffer };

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

function request(name: string, packet: Packet<Uint8Array | Blob>) {
  const read = (blob: Uint8Array | Blob) =>
    blob instanceof Blob ? new Uint8Array(new FileReaderSync().readAsArrayBuffer(blob)) : blob;
  try {
    fogpath.request(name, { ...packet, blobs: packet.blobs.map(read) }, answer);
  } catch (error) {
    // Anything but a file that cannot be read is the death of the engine.
    if (!(error instanceof DOMException)) throw error;
    post({ type: "unread", message: "The browser cannot read it. It may have been moved or changed." });
  }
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
      request(data.name, data.packet);
      break;
    case "stop":
      fogpath.stop();
  }
};
