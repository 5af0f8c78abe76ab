// Takes the place of pygbag's loader of the same name in a site made by `fliperama build`.
import { download, importCounted, unpack } from "./downloads.js";
import { startPython } from "./python.js";

// The smallest modules that use SIMD (v128.const) and exceptions (try), as pygame's does.
const PROBES = [
  [253, 12, ...Array(16).fill(0), 26],
  [6, 64, 11],
].map((body) => {
  const code = [10, body.length + 4, 1, body.length + 2, 0, ...body, 11];
  return new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0, ...code]);
});
const here = (name) => new URL(name, import.meta.url);

async function boot() {
  window.custom_onload();
  const isRecent = window.DecompressionStream && PROBES.every((probe) => window.WebAssembly?.validate(probe));
  if (!isRecent) return window.fail("", "browser");
  const step = await startPython({
    glue: importCounted(here("pyodide.asm.js")),
    wasm: download(here("python.pack")),
    files: [here("library.pack"), new URL(`${bridge.release}.pack`, location.href)].map((url) => unpack(download(url))),
  });
  step();
  // A frame's address, such as itch.io's, changes with each upload, and would leave a cache behind each time.
  if (top === self) setTimeout(() => navigator.serviceWorker?.register("sw.js").catch(console.warn), 1000);
  for (;;) {
    await bridge.nextFrame();
    step();
  }
}

boot().catch((error) => window.fail(error.message));
