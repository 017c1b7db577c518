/** What the figures that several panels show mean. */
export const meanings = {
  makespan: "When the last task finishes",
  cost: "The whole bill, in the unit of the machines' prices",
  success: "The share of workflows that finish on time",
  utilisation: "Utilisation: busy time as a share of the time switched on. A lease may be paid for longer than that",
};
