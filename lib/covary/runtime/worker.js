// The worker: unpack the files, start Python, and pass each request to the entry function.

const WASM = "pyodide.asm.wasm";
let python;

async function unpack({ sizes, data }) {
  const packed =
    Uint8Array.fromBase64?.(data) ?? (await (await fetch(`data:;base64,${data}`)).arrayBuffer());
  const stream = new Response(packed).body.pipeThrough(new DecompressionStream("gzip"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  let at = 0;
  return sizes.map(([path, size]) => [path, bytes.subarray(at, (at += size))]);
}

const unpackAll = async (parts) => (await Promise.all(parts.map(unpack))).flat();

async function boot(parts, settings) {
  // The interpreter comes first, so that the browser compiles it while the rest is unpacked.
  const first = parts.find(({ sizes }) => sizes.some(([path]) => path === WASM));
  const pyodide = new Map(await unpack(first));
  const wasm = WebAssembly.compile(pyodide.get(WASM));
  const script = new TextDecoder().decode(pyodide.get("pyodide.asm.mjs"));
  const files = await unpackAll(parts.filter((part) => part !== first));
  python = await startPython(script, wasm, files, settings);
}

async function handle({ parts, settings, text }) {
  if (settings) return boot(parts, settings);
  if (parts.length) python.add(await unpackAll(parts));
  return python.answer(text);
}

let turn = Promise.resolve();
onmessage = ({ data }) => {
  turn = turn
    .then(() => handle(data))
    .then((reply) => postMessage({ id: data.id, reply }))
    .catch((error) => {
      const fatal = !(error instanceof PythonError);
      postMessage({ id: data.id, error: String(error.message ?? error), fatal });
    });
};
