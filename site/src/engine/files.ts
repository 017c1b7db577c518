/** The engine refuses anything longer than 64 MB, so there is no need to read much more. */
export const READ_LIMIT = 64_000_001;

export interface Contents {
  name: string;
  data: Uint8Array;
}

/** Files as the engine takes them, cut off together at the limit. */
export async function readContents(files: File[]): Promise<Contents[]> {
  const contents = [];
  let room = READ_LIMIT;
  for (const file of files) {
    contents.push({ name: file.name, data: new Uint8Array(await file.slice(0, room).arrayBuffer()) });
    room = Math.max(0, room - file.size);
  }
  return contents;
}
