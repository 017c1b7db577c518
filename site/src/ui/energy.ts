import { formatNumber } from "./format";

export function formatEnergy(joules: number): string {
  if (joules >= 1e7) return formatNumber(joules / 1e6, "MJ");
  return joules >= 1e4 ? formatNumber(joules / 1e3, "kJ") : formatNumber(joules, "J");
}
