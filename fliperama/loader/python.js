// Starts the CPython inside Pyodide without Pyodide's own layers (its package loader, event loop and object
// proxies), which take longer to import than all the rest. Three functions from text to text stand in for them.
const ONE_ARGUMENT = 8; // METH_O
// Room for a long visit to every game, on a large screen. Growing would stall a frame; untouched pages are free.
const MEMORY = 60 * 2 ** 20;

function addBuiltin(python, name, answer) {
  function call(_self, text) {
    const reply = python.stringToNewUTF8(String(answer(python.UTF8ToString(python._PyUnicode_AsUTF8(text)))));
    const result = python._PyUnicode_FromString(reply);
    python._PyMem_RawFree(reply);
    return result;
  }
  const definition = [python.stringToNewUTF8(name), python.addFunction(call, "iii"), ONE_ARGUMENT, 0];
  const address = python._PyMem_RawMalloc(16);
  python.HEAPU32.set(definition, address / 4);
  python._PySys_SetObject(definition[0], python._PyCFunction_NewEx(address, 0, 0));
}

/** Takes promises of the downloads. Returns the function that runs one frame, and throws a traceback. */
export async function startPython({ glue, wasm, files }) {
  // Chromium's allocation sampler can crash the tab while Python runs on a JSPI stack.
  delete WebAssembly.Suspending;
  const [module, , ...archives] = await Promise.all([WebAssembly.compileStreaming(wasm), glue, ...files]);
  const complaints = [];
  const sentinel = Symbol();
  const python = await globalThis._createPyodideModule({
    API: { config: {}, runtimeEnv: { IN_BROWSER: true, IN_BROWSER_MAIN_THREAD: true } },
    INITIAL_MEMORY: MEMORY,
    arguments: ["-S"],
    canvas: document.getElementById("canvas"),
    printErr: (line) => complaints.push(line),
    instantiateWasm(imports, proceed) {
      imports.sentinel = { create_sentinel: () => sentinel, is_sentinel: (value) => value === sentinel };
      WebAssembly.instantiate(module, imports).then((instance) => proceed(instance, module));
      return {};
    },
    preRun({ ENV, FS }) {
      ENV.PYGAME_HIDE_SUPPORT_PROMPT = "1";
      const all = archives.flat();
      for (const folder of new Set(all.map(([path]) => path.slice(0, path.lastIndexOf("/"))))) FS.mkdirTree(folder);
      for (const [path, contents] of all) FS.writeFile(path, contents, { canOwn: true });
    },
  });
  for (const name of ["call", "poll", "now"]) addBuiltin(python, name, bridge[name]);

  function check(succeeded) {
    if (succeeded) return;
    python._PyErr_Print();
    throw new Error(complaints.join("\n"));
  }
  check(python._PyRun_SimpleString(python.stringToNewUTF8("import boot; boot.start()")) === 0);
  const step = python._PySys_GetObject(python.stringToNewUTF8("step"));
  return () => check(python._PyObject_CallNoArgs(step)); // it returns None, which needs no freeing
}
