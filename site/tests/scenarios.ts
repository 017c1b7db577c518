export const row = {
  id: "w",
  deadline: 8,
  tasks: [
    { id: "a", work: 2 },
    { id: "b", work: 4 },
    { id: "c", work: 6 },
  ],
  edges: [
    { from: "a", to: "b" },
    { from: "b", to: "c" },
  ],
};

/** On one machine of speed 2 the tasks finish at 1, 3 and 6 s: 2 s early, and in two intervals that cost 6. */
export const threeInARow = {
  name: "Three in a row",
  workflows: [row],
  platform: { machines: [{ id: "box", speed: 2, price: 3, interval: 5 }] },
};

/** The same scenario with some of its workflow's fields replaced. */
export function withWorkflow(fields: object) {
  return { ...threeInARow, workflows: [{ ...row, ...fields }] };
}
