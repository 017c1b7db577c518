/**
 * Wraps slow work so that it runs one call at a time and skips to the newest
 * waiting call. A drag then shows results as fast as they come, without a backlog.
 */
export function latestOnly<Input>(work: (input: Input) => Promise<void>): (input: Input) => void {
  const waiting: Input[] = [];
  let running = false;
  return async (input) => {
    waiting[0] = input;
    if (running) return;
    running = true;
    try {
      while (waiting.length > 0) await work(waiting.pop() as Input);
    } finally {
      running = false;
    }
  };
}
