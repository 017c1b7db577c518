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

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}
