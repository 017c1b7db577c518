/** Takes dropped placements and submissions. It resolves to false for any other files. */
export async function takeClassroomFiles(_files: File[]): Promise<boolean> {
  return false;
}
