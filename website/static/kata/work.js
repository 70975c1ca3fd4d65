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

export async function download(texts) {
  const { zipSync, strToU8 } = await import("../vendor/fflate.js");
  const files = Object.entries(texts).map(([path, text]) => [`exercises/${path}.py`, strToU8(text)]);
  const archive = new Blob([zipSync(Object.fromEntries(files))], { type: "application/zip" });
  const link = { href: URL.createObjectURL(archive), download: "exercises.zip" };
  Object.assign(document.createElement("a"), link).click();
}
