// Brotli packs WebAssembly a quarter smaller than gzip, but DecompressionStream cannot be relied on to know it.

import startDecoder, { BrotliStreamResultCode, DecompressStream } from "brotli-dec-wasm/web";
import decoderModule from "brotli-dec-wasm/web/bg.wasm";

const OUTPUT_BYTES = 1 << 20;

let started: Promise<unknown> | undefined;

export function brotliStream(): TransformStream<Uint8Array, Uint8Array> {
  let decoder: DecompressStream;
  return new TransformStream({
    async start() {
      started ??= startDecoder({ module_or_path: decoderModule });
      await started;
      decoder = new DecompressStream();
    },
    transform(chunk, output) {
      for (let [rest, more] = [chunk, true]; more; ) {
        const result = decoder.decompress(rest, OUTPUT_BYTES);
        output.enqueue(result.buf);
        rest = rest.subarray(result.input_offset);
        more = result.code === BrotliStreamResultCode.NeedsMoreOutput;
        result.free();
      }
    },
    flush: () => decoder.free(),
  });
}
