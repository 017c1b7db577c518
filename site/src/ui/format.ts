// Numbers as the engine writes them in sentences (model.Number): four significant digits, whole numbers in full.

const digits = new Intl.NumberFormat("en", {
  maximumSignificantDigits: 4,
  maximumFractionDigits: 0,
  roundingPriority: "morePrecision",
  useGrouping: false,
});

export function formatNumber(value: number, unit = ""): string {
  const text = digits.format(Math.abs(value) < 1e-9 ? 0 : value);
  return unit ? `${text} ${unit}` : text;
}

export function formatPercent(share: number): string {
  return `${Math.round(share * 100)}%`;
}

/** A success rate, rounded down, so that 100% means every one. */
export function formatRate(share: number): string {
  return `${Math.floor(share * 1000 + 1e-6) / 10}%`;
}

export function formatEnergy(joules: number): string {
  return scaled(joules, ["J", "kJ", "MJ"]);
}

export function formatData(megabytes: number): string {
  return scaled(megabytes, ["MB", "GB", "TB"]);
}

/** Each unit is a thousand of the one before, and takes over where that would need five digits. */
function scaled(value: number, units: string[]): string {
  const step = [1e4, 1e7].filter((limit) => value >= limit).length;
  return formatNumber(value / 1000 ** step, units[step]);
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
