// The engine in its worker, with no picture: algorithms, importers, exports and links.

import type { JSHandle } from "@playwright/test";
import type { FromWorker, ToWorker } from "../src/engine/messages";
import { fogpath, type Playground, test, withoutWebGL } from "../tests/playground";
import { median, printTable, scenarioText } from "./measure";

interface Timed {
  milliseconds: number;
  /** Of an exported result: the algorithm's own time, the makespan and the cost. */
  seconds: number;
  makespan: number;
  cost: number;
  /** Of a link. */
  link: string;
}

/** A request that takes longer is given up, and its time is printed as Infinity. */
const PATIENCE_MS = 20_000;

type Ask = (name: string, params: object) => Promise<Timed>;

/** Opens the page, and takes its engine's worker away from it. */
async function takeEngine(playground: Playground): Promise<Ask> {
  const { page } = playground;
  await withoutWebGL(page.context());
  await page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (message) {
      if (message.type === "request") Reflect.set(window, "engineWorker", this);
      postMessage.call(this, message);
    };
  });
  const take = async () => {
    await page.goto("about:blank");
    await playground.open();
    return page.evaluateHandle((): Worker => Reflect.get(window, "engineWorker"));
  };
  let worker = await take();
  return async (name, params) => {
    const timed = await timeRequest(worker, name, params);
    if (timed.milliseconds === Infinity) worker = await take();
    return timed;
  };
}

function timeRequest(worker: JSHandle<Worker>, name: string, params: object): Promise<Timed> {
  return worker.evaluate(
    (worker, { name, params, patience }) => {
      const { file, text = "", ...rest } = params as { file?: string; text?: string; format?: string };
      const encode = (text: string) => new TextEncoder().encode(text);
      const decode = (bytes?: Uint8Array) => new TextDecoder().decode(bytes);
      const blobs = file ? [encode(file)] : [];
      const start = performance.now();
      const json = JSON.stringify(file ? { files: [{ name: "", data: { $blob: 0 } }], mode: "replace" } : rest);
      const packet = { json: encode(json), text: encode(text), blobs };
      worker.postMessage({ type: "request", name, packet } satisfies ToWorker);
      return new Promise<Timed>((resolve, reject) => {
        setTimeout(resolve, patience, { milliseconds: Infinity, seconds: Infinity, makespan: 0, cost: 0, link: "" });
        worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
          if ("message" in data) reject(new Error(data.message));
          if (data.type === "refused") reject(new Error(decode(data.packet.json)));
          if (data.type !== "reply") return;
          const reply = { ...JSON.parse(decode(data.packet.json)), text: decode(data.packet.text) };
          const milliseconds = performance.now() - start;
          const { seconds, makespan, cost } = JSON.parse(
            rest.format === "result" ? decode(data.packet.blobs[0]) : "{}",
          );
          resolve({ milliseconds, seconds, makespan, cost, link: reply.fragment ?? "" });
        };
      });
    },
    { name, params, patience: PATIENCE_MS },
  );
}

type Case = { family: string; size: number; platform: string };

/** The spaces make each attempt a new text, which the engine has not cached. */
function solve(ask: Ask, { family, size, platform }: Case, id: string, attempt: number, limits = {}) {
  const workflows = [{ id: "w", ...limits, generate: { family, size, seed: 1 } }];
  const text = JSON.stringify({ workflows, platform, algorithm: { id } }) + " ".repeat(attempt);
  return ask("export", { text, format: "result" });
}

async function algorithmTable(ask: Ask, ids: string[], cases: Case[], tries: number) {
  const rows: (string | number)[][] = ids.map((id) => [id]);
  for (const problem of cases) {
    const { makespan, cost } = await solve(ask, problem, "heft", 0);
    for (const [i, id] of ids.entries()) {
      const limits = { deadline: 3 * makespan, budget: id === "grp-heft" ? cost / 2 : undefined };
      const time = async (attempt: number) => (await solve(ask, problem, id, attempt, limits)).seconds * 1000;
      rows[i]?.push(await median(tries, time).catch(refusal));
    }
  }
  const heads = ["", ...cases.map(({ family, size, platform }) => `${family} ${size} ${platform}`)];
  const title =
    "An algorithm's own time in ms; the deadline is 3 times HEFT's makespan, GRP-HEFT's budget half its cost";
  printTable(title, heads, rows);
}

/** Some algorithms do not suit a few machines, or cannot keep the budget. */
function refusal(error: Error): string {
  if (!/counts are too small|within its budget/.test(error.message)) throw error;
  return "refuses";
}

function publishedAlgorithms(): string[] {
  const algorithms: { id: string }[] = JSON.parse(fogpath(["algorithms", "--json"]));
  return algorithms.map(({ id }) => id).filter((id) => !["refine", "exact", "manual"].includes(id));
}

/** Wide, deep and dense graphs. */
const allShapes = ["montage", "epigenomics", "cybershake", "fork-join", "chain", "random"];
const twoShapes = ["montage", "random"];

function on(platform: string, size: number, families: string[]): Case[] {
  return families.map((family) => ({ family, size, platform }));
}

/** Five unlimited server types, and a few machines. */
function at(size: number): Case[] {
  return [...on("ddep", size, allShapes), ...on("small-fog", size, twoShapes)];
}

test("published algorithms at 1,000 tasks", async ({ playground }) => {
  await algorithmTable(await takeEngine(playground), publishedAlgorithms(), at(1000), 3);
});

test("slow: published algorithms at 10,000 tasks", async ({ playground }) => {
  await algorithmTable(await takeEngine(playground), publishedAlgorithms(), at(10_000), 1);
});

test("slow: published algorithms on other hardware", async ({ playground }) => {
  const ask = await takeEngine(playground);
  await algorithmTable(ask, publishedAlgorithms(), on("saas", 1000, allShapes), 3);
  await algorithmTable(ask, publishedAlgorithms(), on("cpea-paper", 1000, allShapes), 3);
  await algorithmTable(ask, publishedAlgorithms(), on("cpea-paper", 10_000, twoShapes), 1);
  await algorithmTable(ask, ["min-min", "ic-pcp"], on("four-processors", 10_000, twoShapes), 1);
});

test("refine at its default effort", async ({ playground }) => {
  const cases = [100, 1000].map((size) => ({ family: "montage", size, platform: "ddep" }));
  await algorithmTable(await takeEngine(playground), ["refine"], cases, 1);
});

/** The scenario's first workflow in other tools' formats. */
function inOtherFormats(text: string): Record<string, string> {
  const { tasks, edges } = JSON.parse(text).workflows[0] as {
    tasks: { id: string; work: number }[];
    edges: { from: string; to: string }[];
  };
  const byId = new Map(tasks.map((task) => [task.id, { ...task, parents: [] as string[] }]));
  for (const { from, to } of edges) byId.get(to)?.parents.push(from);
  const linked = [...byId.values()];
  const jobs = linked.map(({ id, work, parents }) => {
    const refs = parents.map((parent) => `<parent ref="${parent}"/>`).join("");
    return `<job id="${id}" name="step" runtime="${work}"/>${refs && `<child ref="${id}">${refs}</child>`}`;
  });
  const records = linked.map(({ id, work, parents }) => ({ name: id, runtime: work, parents }));
  return {
    scenario: text,
    DAX: `<adag>${jobs.join("\n")}</adag>`,
    WfFormat: JSON.stringify({ workflow: { tasks: records } }),
    DOT: fogpath(["convert", "-", "--to", "dot"], text),
    CSV: ["id,duration,predecessors", ...linked.map((t) => `${t.id},${t.work},${t.parents.join(";")}`)].join("\n"),
  };
}

async function fileTable(ask: Ask, sizes: number[]) {
  const rows = new Map<string, number[]>();
  for (const size of sizes) {
    const time = async (title: string, name: string, params: object) => {
      const milliseconds = await median(size > 1000 ? 1 : 3, async () => (await ask(name, params)).milliseconds);
      rows.set(title, [...(rows.get(title) ?? []), milliseconds]);
    };
    const text = scenarioText("Montage", size);
    for (const [format, file] of Object.entries(inOtherFormats(text)))
      await time(`import ${format}`, "import", { file });
    await ask("run", { text });
    for (const format of ["result", "csv", "trace", "dot"]) await time(`export ${format}`, "export", { text, format });
    await time("write a link", "link", { text });
    await time("read a link", "open-link", { link: (await ask("link", { text })).link });
  }
  printTable(
    "Files and links in ms, by tasks of Montage",
    ["", ...sizes.map(String)],
    [...rows].map(([title, times]) => [title, ...times]),
  );
}

test("files and links", async ({ playground }) => {
  await fileTable(await takeEngine(playground), [100, 1000, 10_000]);
});

test("slow: files and links at 100,000 tasks", async ({ playground }) => {
  await fileTable(await takeEngine(playground), [10_000, 100_000]);
});
