/** Apart from their schema, so that pages can use them without loading zod. */
export const DEFAULT_PREFERENCES = {
  workDays: [1, 2, 3, 4, 5],
  workStart: "09:00",
  workEnd: "17:00",
  minutes: 30,
  gapMinutes: 0,
  reminder: 10,
  weekStart: 1,
};
