// Sends requests to the Go engine in a Web Worker, in order, and replaces the worker when it dies.

import { wasmModule } from "../loading/modules";
import type { FromWorker, ToWorker } from "./messages";
import { Packer } from "./packer";

/** The name of a request in wasm/engine/session, with the types that it carries. */
export type Request<Params, Reply, Progress = never> = string & { types?: [Params, Reply, Progress] };

export interface Job<Reply> {
  reply: Promise<Reply>;
  /** Asks for an early end. A request that listens replies with what it has. */
  stop(): void;
  /** Rejects the reply with Cancelled, and ends the work even if it does not listen. */
  cancel(): void;
}

export class Cancelled extends Error {
  override readonly name = "Cancelled";
}

interface Pending {
  name: string;
  params: object;
  progress(value: unknown): void;
  resolve(value: unknown): void;
  reject(error: Error): void;
  retried?: boolean;
}

/** How long cancelled work has to notice, before its worker is replaced. */
const CANCEL_MS = 200;
/** A worker that was killed from outside says nothing. An idle one accepts a request at once. */
const ACCEPT_MS = 4000;

const workerUrl = URL.createObjectURL(new Blob([WORKER_SCRIPT], { type: "text/javascript" }));

/** One worker. Long work that must not hold up editing takes an Engine of its own, and closes it. */
export class Engine {
  private worker: Worker | undefined;
  private packer = new Packer();
  private started = false;
  private queue: Pending[] = [];
  private current: Pending | undefined;
  private acceptTimer = 0;

  ask<Params extends object, Reply>(name: Request<Params, Reply, unknown>, params: NoInfer<Params>): Promise<Reply> {
    return this.start(name, params).reply;
  }

  start<Params extends object, Reply, Progress>(
    name: Request<Params, Reply, Progress>,
    params: NoInfer<Params>,
    progress: (value: Progress) => void = () => {},
  ): Job<Reply> {
    let pending: Pending;
    const reply = new Promise<Reply>((resolve, reject) => {
      pending = { name, params, progress, resolve, reject };
      this.queue.push(pending);
    });
    this.advance();
    return { reply, stop: () => this.stop(pending), cancel: () => this.cancel(pending) };
  }

  /** Cancels everything and frees the worker. A later request starts another. */
  close() {
    this.rejectAll(new Cancelled());
  }

  private stop(pending: Pending) {
    if (pending === this.current) this.post({ type: "stop" });
  }

  private cancel(pending: Pending) {
    pending.reject(new Cancelled());
    pending.progress = () => {};
    this.queue = this.queue.filter((other) => other !== pending);
    this.stop(pending);
    setTimeout(() => pending === this.current && this.restart(), CANCEL_MS);
  }

  private advance() {
    if (this.current || this.queue.length === 0) return;
    if (!this.worker) this.spawn();
    if (!this.started) return;
    this.current = this.queue.shift();
    if (!this.current) return;
    const packet = this.packer.pack(this.current.params);
    this.post({ type: "request", name: this.current.name, packet }, packet.text ? [packet.text.buffer] : []);
    this.acceptTimer = window.setTimeout(() => this.died("it does not answer"), ACCEPT_MS);
  }

  private spawn() {
    const worker = new Worker(workerUrl);
    worker.onmessage = ({ data }) => worker === this.worker && this.receive(data);
    worker.onerror = (event) => worker === this.worker && this.died(event.message);
    this.worker = worker;
    this.packer = new Packer();
    wasmModule("engine").then(
      (module) => worker === this.worker && this.post({ type: "module", module }),
      (error: Error) => this.rejectAll(error),
    );
  }

  private receive(message: FromWorker) {
    switch (message.type) {
      case "accepted":
        return clearTimeout(this.acceptTimer);
      case "progress":
        return this.current?.progress(this.packer.unpack(message.packet));
      case "died":
        return this.died(message.message);
      case "started":
        this.started = true;
        break;
      case "reply":
        this.current?.resolve(this.packer.unpack(message.packet));
        break;
      case "unread":
        // The worker has not taken the request's text either.
        this.packer = new Packer();
        this.current?.reject(new Error(message.message));
        break;
      case "refused":
        this.current?.reject(new Error(new TextDecoder().decode(message.packet.json)));
    }
    this.current = undefined;
    this.advance();
  }

  /** Requests carry all that they need, so the interrupted one is tried once more on a new worker. */
  private died(reason: string) {
    const error = new Error(`The engine stopped (${reason}). Your scenario is intact; a smaller one may help.`);
    if (!this.started) return this.rejectAll(error);
    if (this.current?.retried) this.current.reject(error);
    else if (this.current) this.queue.unshift(Object.assign(this.current, { retried: true }));
    this.restart();
  }

  private rejectAll(error: Error) {
    for (const pending of [this.current, ...this.queue.splice(0)]) pending?.reject(error);
    this.restart();
  }

  private restart() {
    clearTimeout(this.acceptTimer);
    this.worker?.terminate();
    this.worker = this.current = undefined;
    this.started = false;
    this.advance();
  }

  private post(message: ToWorker, transfer: ArrayBuffer[] = []) {
    this.worker?.postMessage(message, transfer);
  }
}

/** The engine that follows the document. */
export const engine = new Engine();
