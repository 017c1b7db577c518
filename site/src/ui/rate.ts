/** A success rate, rounded down, so that 100% means every one. */
export function formatRate(share: number): string {
  return `${Math.floor(share * 1000 + 1e-6) / 10}%`;
}
