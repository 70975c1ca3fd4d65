// The page's side of the grader: it keeps the time, and replaces a worker that cannot go on.

export class Grader {
  #settings;
  #worker;
  #fail; // ends the attempt that is under way
  ready = false; // whether Python has already started

  /** `settings` has the `seed` and the `language`. */
  constructor(settings) {
    this.#settings = settings;
  }

  warmUp() {
    if (this.#worker) return;
    this.#worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    this.#worker.onerror = this.#worker.onmessage = () => this.#stop();
    this.#worker.postMessage({ settings: this.#settings });
  }

  /** The report of `kata check --format json`. `work` has each answer's text, by kata name. */
  check(kata, work) {
    return this.#ask("report", kata, work);
  }

  /** What `kata explain` shows. */
  explain(kata, work) {
    return this.#ask("explain", kata, work);
  }

  /** The `suspects` of a wrong answer, and the `hints` about its code. */
  search(kata, work) {
    return this.#ask("search", kata, work);
  }

  /** Makes the request that is under way fail at once. A busy worker can only be ended. */
  cancel() {
    this.#fail?.("cancelled");
  }

  async #ask(task, kata, work) {
    const replies = [];
    let report;
    while (!report) report = await this.#attempt({ task, kata, work, replies });
    this.ready = true;
    return report;
  }

  #stop() {
    this.#worker?.terminate();
    this.#worker = undefined;
    this.ready = false;
  }

  /** Adds each job's reply to `replies`. Gives no report if a job was the end of the worker. */
  #attempt(request) {
    this.warmUp();
    const worker = this.#worker;
    return new Promise((resolve, reject) => {
      let events, clock;
      const abandon = () => {
        clearTimeout(clock);
        worker.onmessage = worker.onerror = this.#fail = null;
        this.#stop();
      };
      const fail = (reason) => {
        abandon();
        reject(new Error(reason));
      };
      const endJob = (exitCode, stoppedFor, spent) => {
        clearTimeout(clock);
        request.replies.push({ events, exitCode, stoppedFor });
        if (!spent) return;
        abandon();
        resolve(undefined);
      };
      const handlers = {
        started({ seconds }) {
          events = "";
          clock = setTimeout(() => endJob(0, "time", true), seconds * 1000);
        },
        events: ({ text }) => (events += text),
        ended: ({ exitCode, spent }) => endJob(exitCode, null, spent),
        report: ({ report }) => {
          this.#fail = null;
          resolve(report);
        },
        failed: ({ error }) => fail(error),
      };
      worker.onmessage = ({ data }) => handlers[data.type](data);
      worker.onerror = (error) => fail(error.message ?? "worker.js");
      this.#fail = fail;
      worker.postMessage(request);
    });
  }
}
