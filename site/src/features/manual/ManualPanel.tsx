export function ManualPanel() {
  return null;
}
