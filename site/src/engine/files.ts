/** The engine refuses anything longer than 64 MB, so there is no need to read much more. */
export const READ_LIMIT = 64_000_001;

/** A file as the engine takes it. Its worker does the reading. */
export interface Attached {
  name: string;
  data: Blob;
}

/** Cuts files off together at the limit. */
export function attach(files: File[]): Attached[] {
  let room = READ_LIMIT;
  return files.map((file) => {
    const data = file.slice(0, room);
    room -= data.size;
    return { name: file.name, data };
  });
}

const MAX_NAMES = 3;

/** Pasted text comes as a file without a name. */
export function namesOf(files: File[]): string {
  if (files.length > MAX_NAMES) return `${files[0]?.name} and ${files.length - 1} more`;
  return files.map((file) => file.name || "The pasted text").join(", ");
}
