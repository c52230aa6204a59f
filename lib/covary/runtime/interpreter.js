// Starts Pyodide's build of CPython, and calls one Python function through CPython's C interface.
// Only text passes to and fro, so Pyodide's bridge to JavaScript, which is slow to load, is left out.

// An exception that Python raised. After any other, such as a stack overflow, Python is broken.
class PythonError extends Error {}

// `script` is Emscripten's half of Pyodide, and `wasm` a promise of the compiled other half.
async function startPython(script, wasm, files, { root, path, entry }) {
  const write = (FS, files) => {
    for (const [name, bytes] of files) {
      FS.mkdirTree(name.slice(0, name.lastIndexOf("/")));
      FS.writeFile(name, bytes, { canOwn: true });
    }
  };
  const c = await new Promise((resolve, reject) => {
    const options = {
      API: { config: {}, runtimeEnv: {} },
      stdin: () => null,
      instantiateWasm: (imports, done) =>
        wasm
          .then(async (module) => done(await WebAssembly.instantiate(module, imports), module))
          .catch(reject),
      preRun: [
        ({ FS, ENV }) => {
          write(FS, files);
          FS.chdir(root);
          Object.assign(ENV, { HOME: root, PYTHONPATH: path, PYTHONDONTWRITEBYTECODE: "1" });
        },
      ],
    };
    Function(script)()(options).then(resolve, reject);
  });

  // The C interface returns null for an exception.
  function checked(object) {
    if (object) return object;
    const exception = c._PyErr_GetRaisedException();
    const lines = call(find("traceback", "format_exception"), exception);
    throw new PythonError(take(call(attribute(string(""), "join"), lines)));
  }

  function string(text) {
    const bytes = c.stringToNewUTF8(text);
    const made = c._PyUnicode_FromString(bytes);
    c._free(bytes);
    return checked(made);
  }

  // These two let go of the Python object that they are given last.
  function take(object) {
    const text = c.UTF8ToString(checked(c._PyUnicode_AsUTF8(object)));
    c._Py_DecRef(object);
    return text;
  }

  function call(callable, argument) {
    const result = c._PyObject_CallOneArg(callable, argument);
    c._Py_DecRef(argument);
    return checked(result);
  }

  const attribute = (object, name) => checked(c._PyObject_GetAttr(object, string(name)));
  const find = (module, name) => attribute(checked(c._PyImport_Import(string(module))), name);
  const run = (code) => c.ccall("PyRun_SimpleString", "number", ["string"], [code]);

  // Importing makes many objects and little garbage.
  run("import gc; gc.disable(); import numpy");
  const respond = find(...entry.split(":"));
  run("gc.freeze(); gc.enable()");
  return {
    answer: (text) => take(call(respond, string(text))),
    add(files) {
      write(c.FS, files);
      run("import sys; sys.path_importer_cache.clear()");
    },
  };
}
