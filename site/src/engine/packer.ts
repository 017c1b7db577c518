import type { Packet } from "./messages";

const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

/** Packs the values for one worker, and unpacks its answers. A text can be 64 MB long, so it crosses only once. */
export class Packer {
  /** As in wasm/engine: the last text to cross either way, unless that was empty. */
  private held: string | undefined;

  pack({ text = "", ...params }: { text?: string }): Packet<Uint8Array | Blob> {
    const blobs: (Uint8Array | Blob)[] = [];
    const detach = (_: string, value: unknown) =>
      value instanceof Uint8Array || value instanceof Blob ? { $blob: blobs.push(value) - 1 } : value;
    const json = encoder.encode(JSON.stringify(params, detach));
    if (text === this.held) return { json, blobs };
    if (text) this.held = text;
    return { json, text: encoder.encode(text), blobs };
  }

  unpack({ json, text: bytes, blobs }: Packet): unknown {
    const attach = (_: string, value: { $blob?: number } | null) =>
      value?.$blob === undefined ? value : blobs[value.$blob];
    const value = JSON.parse(decoder.decode(json), blobs.length > 0 ? attach : undefined);
    if (!bytes) return value;
    const text = decoder.decode(bytes);
    // Bytes that are not UTF-8 have been replaced, so the worker holds another text than this.
    if (text) this.held = text.includes("\uFFFD") ? undefined : text;
    return { ...value, text };
  }
}
