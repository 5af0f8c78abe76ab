// Takes the place of pygbag's loader of the same name in a site made by `fliperama build`.
// The build puts the sizes of the downloads, and Pyodide's lock file, in the page.
const { sizes, lock } = JSON.parse(document.getElementById("downloads").textContent);
const archive = document.querySelector("[data-archive]").dataset.archive;
const bar = document.getElementById("progress");
const here = (name) => new URL(name, import.meta.url).href;

// Gives main.py what pygbag does: `platform.window`, and one `asyncio.sleep(0)` to a display frame.
const BOOT = `
import asyncio, os, platform, sys, js

def start():
    started = []
    platform.window, asyncio.run = js, started.append
    os.chdir("/game/assets")
    sys.path.insert(0, os.getcwd())
    import main
    return lambda: started[0].send(None)

start()
`;
// The smallest modules that use SIMD (v128.const) and exceptions (try), as pygame's does.
const PROBES = [
  [253, 12, ...Array(16).fill(0), 26],
  [6, 64, 11],
].map((body) => {
  const code = [10, body.length + 4, 1, body.length + 2, 0, ...body, 11];
  return new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0, ...code]);
});

function stop(kind, detail) {
  window.fail(String(detail), kind);
  return new Promise(() => {}); // nothing that waits for this should go on
}

/** The file's bytes as they arrive, counted on the bar and checked against its size. */
async function download(url, name) {
  const failed = (reason) => stop("download", `${name}: ${reason}`);
  const response = await fetch(url).catch(failed);
  if (!response.ok) return failed(response.status);
  const reader = response.body.getReader();
  let missing = sizes[name];
  const body = new ReadableStream(
    {
      async pull(stream) {
        const { done, value } = await reader.read().catch(failed);
        if (done) return missing ? failed(`${missing} bytes are missing`) : stream.close();
        missing -= value.length;
        bar.value += value.length;
        stream.enqueue(value);
      },
    },
    { highWaterMark: Infinity },
  );
  return new Response(body, { headers: { "Content-Type": "application/wasm" } });
}

async function importCounted(name) {
  const module = await import(here(name)).catch((error) => stop("download", error));
  bar.value += sizes[name];
  return module;
}

async function startPython() {
  // Pyodide fetches these itself, late, and keeps quiet when that fails. Hand it ours instead.
  const early = new Map(
    ["pyodide.asm.wasm", "python_stdlib.zip"].map((name) => [here(name), download(here(name), name)]),
  );
  const [{ loadPyodide }] = await Promise.all(["pyodide.mjs", "pyodide.asm.js"].map(importCounted));
  const realFetch = window.fetch;
  window.fetch = (url, options) => early.get(String(url)) ?? realFetch(url, options);
  const env = { PYGAME_HIDE_SUPPORT_PROMPT: "1" };
  const pyodide = await loadPyodide({ indexURL: here("."), lockFileContents: lock, env });
  window.fetch = realFetch;
  return pyodide;
}

async function boot() {
  window.custom_onload();
  if (!PROBES.every((probe) => window.WebAssembly?.validate(probe))) return stop("browser", "");
  // Chromium's allocation sampler can crash the tab while Python runs on a JSPI stack.
  delete WebAssembly.Suspending;
  // Starting Python comes after the last byte, so the bar keeps some room for it.
  bar.max = 1.1 * Object.values(sizes).reduce((sum, size) => sum + size);
  bar.value = 0;
  const bytes = async (url, name) => (await download(url, name)).arrayBuffer();
  const [pyodide, pygame, game] = await Promise.all([
    startPython(),
    bytes(here("pygame.zip"), "pygame.zip"),
    bytes(archive, archive),
  ]);
  pyodide.canvas.setCanvas2D(document.getElementById("canvas"));
  pyodide.unpackArchive(pygame, "zip", { extractDir: "/lib/python3.13/site-packages" });
  pyodide.unpackArchive(game, "zip", { extractDir: "/game" });
  const step = pyodide.runPython(BOOT);
  step();
  // A frame's address, such as itch.io's, changes with each upload, and would leave a cache behind each time.
  if (top === self) setTimeout(() => navigator.serviceWorker?.register("sw.js").catch(console.warn), 1000);
  for (;;) {
    await new Promise(requestAnimationFrame);
    step();
  }
}

boot().catch((error) => window.fail(error.message));
