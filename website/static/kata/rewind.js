// A browser has no fork, and a new Python takes seconds to start. So an answer runs in the one
// interpreter, whose whole memory is copied before and put back afterwards. A little state lives
// outside that memory. If an answer changes any of it, the interpreter is spent and must go.

const CRASHED = 256; // an exit code that the grader reads as a fatal signal
const WORTH_KEEPING_MB = 400;
const MB = 2 ** 20;

let limitBytes = Infinity;
const grow = WebAssembly.Memory.prototype.grow;
WebAssembly.Memory.prototype.grow = function (pages) {
  if (this.buffer.byteLength + pages * 65536 > limitBytes) throw new RangeError("memory limit");
  return grow.call(this, pages);
};

function describeFiles(node) {
  const children = node.contents && !ArrayBuffer.isView(node.contents) ? node.contents : {};
  const inside = Object.values(children).filter((child) => child.parent === node);
  return `${node.name} ${node.mode} ${node.mtime} ${node.usedBytes} ${inside.map(describeFiles)}`;
}

function stateOutsideMemory({ FS, wasmTable }) {
  const open = FS.streams.filter(Boolean).map((stream) => `${stream.fd} ${stream.path}`);
  return [FS.cwd(), open, wasmTable.length, describeFiles(FS.root)].join("\n");
}

/** Returns a function that runs Python code and then undoes all that it did. */
export function rewinder(pyodide) {
  const module = pyodide._module;
  let copy = new Uint8Array(0);
  return (code, memoryMb) => {
    const outside = stateOutsideMemory(module);
    const pointer = module.stringToNewUTF8(code);
    const used = module._sbrk(0) >>> 0;
    if (copy.length < used) copy = new Uint8Array(used + 8 * MB);
    copy.set(module.HEAPU8.subarray(0, used));
    limitBytes = memoryMb * MB;
    try {
      module._PyRun_SimpleString(pointer);
    } catch (error) {
      return { exitCode: error?.name === "ExitStatus" ? error.status & 255 : CRASHED, spent: true };
    }
    module.HEAPU8.set(copy.subarray(0, used));
    module._free(pointer);
    const bloated = module.HEAPU8.length > WORTH_KEEPING_MB * MB;
    return { exitCode: 0, spent: bloated || stateOutsideMemory(module) !== outside };
  };
}
