// The worker: unpack the files, start Python, and pass each request to the entry function.

// Pyodide insists on a zip of the standard library, but loose files import faster.
const EMPTY_ZIP = new Uint8Array([0x50, 0x4b, 5, 6, ...Array(18).fill(0)]);
let pyodide;
let answer;

async function unpack({ sizes, data }) {
  const packed =
    Uint8Array.fromBase64?.(data) ?? (await (await fetch(`data:;base64,${data}`)).arrayBuffer());
  const stream = new Response(packed).body.pipeThrough(new DecompressionStream("gzip"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  let at = 0;
  return sizes.map(([path, size]) => [path, bytes.subarray(at, (at += size))]);
}

function write(FS, files) {
  for (const [path, bytes] of files) {
    if (!path.startsWith("/")) continue;
    FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    FS.writeFile(path, bytes, { canOwn: true });
  }
}

async function boot(files, { root, entry }) {
  // Pyodide fetches its own files, so fetch is answered from memory.
  globalThis.fetch = async (url) => {
    const name = String(url).split("/").pop();
    const body = name === "python_stdlib.zip" ? EMPTY_ZIP : files.get(name);
    const headers = { "Content-Type": "application/wasm" };
    return new Response(body, { status: body ? 200 : 404, headers });
  };
  const exported = (name) => Function(new TextDecoder().decode(files.get(name)))();
  const loadPyodide = exported("pyodide.mjs");
  pyodide = await loadPyodide({
    indexURL: "file:///",
    createPyodideModule: exported("pyodide.asm.mjs"),
    env: { HOME: root, PYTHONPATH: `/lib/python3.14:${root}/lib:${root}`, PYTHONDONTWRITEBYTECODE: "1" },
    stdin: () => null,
    fsInit: (FS) => write(FS, files),
  });
  files.clear();
  const [module, name] = entry.split(":");
  answer = pyodide.pyimport(module)[name];
}

async function handle({ parts, settings, text }) {
  const files = new Map((await Promise.all(parts.map(unpack))).flat());
  if (settings) return boot(files, settings);
  if (files.size) {
    write(pyodide.FS, files);
    pyodide.runPython("import sys; sys.path_importer_cache.clear()");
  }
  return answer(text);
}

let turn = Promise.resolve();
onmessage = ({ data }) => {
  turn = turn
    .then(() => handle(data))
    .then((reply) => postMessage({ id: data.id, reply }))
    .catch((error) => {
      // After one of these, such as a stack overflow, Pyodide answers no more.
      const fatal = error.pyodide_fatal_error;
      postMessage({ id: data.id, error: String(error.message ?? error), fatal });
    });
};
