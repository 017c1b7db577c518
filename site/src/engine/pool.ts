// Shares independent requests among several workers.

import { Engine, type Request } from "./client";

/** One core is left for the page, but a long request never holds up all the others. */
const WORKERS = Math.min(8, Math.max(2, navigator.hardwareConcurrency - 1));

interface Pool {
  /** Rejects with the first failure, or with Cancelled after a stop. */
  finished: Promise<void>;
  /** Ends all the workers at once. */
  stop(): void;
}

/** Sends a request for each item, in order, and hands over each reply as it comes. */
export function askAll<Item, Params extends object, Reply>(
  request: Request<Params, Reply>,
  items: Item[],
  paramsOf: (item: Item) => NoInfer<Params>,
  receive: (reply: Reply, item: Item) => void,
): Pool {
  const engines = items.slice(0, WORKERS).map(() => new Engine());
  const waiting = items.toReversed();
  const stop = () => {
    waiting.length = 0;
    for (const engine of engines) engine.close();
  };
  const work = async (engine: Engine) => {
    while (waiting.length > 0) {
      const item = waiting.pop() as Item;
      receive(await engine.ask(request, paramsOf(item)), item);
    }
  };
  const finished = Promise.all(engines.map(work)).then(() => {});
  return { finished: finished.finally(stop), stop };
}
