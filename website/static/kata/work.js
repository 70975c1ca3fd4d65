// The learner's answers and progress, in this browser's storage. All languages share them.

const ANSWER = "mlkata:1:answer:"; // followed by TRACK/KATA
const STATUS = "mlkata:1:status:";

function stored(prefix) {
  try {
    const entries = Object.entries(localStorage).filter(([key]) => key.startsWith(prefix));
    return Object.fromEntries(entries.map(([key, value]) => [key.slice(prefix.length), value]));
  } catch {
    return {}; // the browser blocks storage
  }
}

/** False if the browser blocks storage or it is full. A null value removes the entry. */
function store(key, value) {
  try {
    if (value === null) localStorage.removeItem(key);
    else localStorage.setItem(key, value);
    return true;
  } catch {
    return false;
  }
}

export const answers = () => stored(ANSWER);
export const statuses = () => stored(STATUS);
export const saveAnswer = (path, text) => store(ANSWER + path, text);
export const saveStatus = (path, status) => store(STATUS + path, status);

/** Marks each link to a kata's page with its latest verdict. */
export function markLinks() {
  const known = statuses();
  for (const link of document.querySelectorAll(".md-nav--primary a[href], .course-map a")) {
    const status = known[link.pathname.split("/").slice(-3, -1).join("/")];
    if (!link.hash) link.dataset.status = status ?? "";
  }
}

const DOCSTRING = /"""[^]*?"""/g;
const LINE_OF_A_STUB = /^\s*(#.*|import .*|from .* import .*|class .*:|raise NotImplementedError)?\s*$/;
const SIGNATURE = /^\s*def [^]*?\)( *->.*)?:\s*$/gm;
const CODE_OUT_OF_USE = /^\s*#+\s*(return |\w.*=.*[-+*/@([])|^\s*return .*[*/@([].*[^.,:\s]$/m;

/** False for a stub in any language, whatever became of its spacing, imports and remarks. */
function holdsWork(text) {
  if (!text.includes("NotImplementedError")) return text.trim() !== "";
  const lines = text.replace(DOCSTRING, "").replace(SIGNATURE, "").split("\n");
  return CODE_OUT_OF_USE.test(text) || !lines.every((line) => LINE_OF_A_STUB.test(line));
}

/** Saves the answers as a zip, or returns false if there is none. A stub would replace an answer. */
export async function download(texts) {
  const written = Object.entries(texts).filter(([, text]) => holdsWork(text));
  if (!written.length) return false;
  const { zipSync, strToU8 } = await import("../vendor/fflate.js");
  const files = written.map(([path, text]) => [`exercises/${path}.py`, strToU8(text)]);
  const archive = new Blob([zipSync(Object.fromEntries(files))], { type: "application/zip" });
  const link = { href: URL.createObjectURL(archive), download: "exercises.zip" };
  Object.assign(document.createElement("a"), link).click();
  return true;
}
