// Hosts the Python grader. It tells the page about each job as it runs, so that the page can end
// this worker at any moment and have another finish the verdict from the replies so far.

import { loadPyodide } from "../vendor/pyodide/pyodide.mjs";
import { rewinder } from "./rewind.js";

const HOME = "/course";
const FILE_TOO_LARGE = 22; // EFBIG, as Emscripten numbers it
const USUAL_IMPORT_MS = 1500;
const MOST_SLOWNESS = 12;
let pyodide, grader, rewound;
let events = "";
let room = 0;
let slowness = 1;
let earlierReplies = [];

async function download(path) {
  const response = await fetch(new URL(`../${path}`, import.meta.url));
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  return response.arrayBuffer();
}

function unpack(archive) {
  pyodide.unpackArchive(archive, "zip", { extractDir: HOME });
}

function openEventsDevice({ FS }) {
  const device = FS.makedev(99, 0);
  FS.registerDevice(device, {
    write(stream, buffer, offset, length) {
      if (room === 0) throw new FS.ErrnoError(FILE_TOO_LARGE);
      const taken = Math.min(length, room);
      const text = new TextDecoder().decode(buffer.slice(offset, offset + taken));
      room -= taken;
      events += text;
      postMessage({ type: "events", text });
      return taken;
    },
  });
  FS.mkdev("/dev/events", device);
}

function isolated(code, seconds, memoryMb, resultBytes) {
  if (earlierReplies.length) return JSON.stringify(earlierReplies.shift());
  events = "";
  room = resultBytes;
  postMessage({ type: "started", seconds: seconds * slowness });
  const { exitCode, spent } = rewound(code, memoryMb);
  postMessage({ type: "ended", exitCode, spent });
  if (spent) throw new Error("spent"); // the page has stopped listening, and starts another worker
  return JSON.stringify({ events, exitCode, stoppedFor: null });
}

async function start({ seed, language }) {
  const silence = () => {};
  const [python, numpy, code] = await Promise.all([
    loadPyodide({ stdout: silence, stderr: silence, jsglobals: {}, env: { PYTHONHASHSEED: "0" } }),
    download("vendor/pyodide/numpy.zip"),
    download("grader.zip"),
  ]);
  pyodide = python;
  pyodide.unpackArchive(numpy, "zip", { extractDir: "/libraries" });
  unpack(code);
  openEventsDevice(pyodide);
  rewound = rewinder(pyodide);
  pyodide.runPython(`import sys; sys.path += ["/libraries", "${HOME}"]`);
  const began = performance.now();
  grader = pyodide.pyimport("page_grader").PageGrader(seed, language, isolated);
  // A page has no CPU clock. A slow phone gets more time, so that a right answer is not stopped.
  slowness = Math.min(MOST_SLOWNESS, Math.max(1, (performance.now() - began) / USUAL_IMPORT_MS));
}

/** `task` is a method of `PageGrader`. */
async function answer({ task, kata, work, replies }) {
  const texts = JSON.stringify(work);
  for (const name of JSON.parse(grader.missing_keys(kata, texts))) {
    unpack(await download(`keys/${name}.zip`));
  }
  earlierReplies = replies;
  postMessage({ type: "report", report: JSON.parse(grader[task](kata, texts)) });
}

let started;
onmessage = async ({ data }) => {
  try {
    await (started ??= start(data.settings));
    if (data.kata) await answer(data);
  } catch (error) {
    postMessage({ type: "failed", error: String(error) });
  }
};
