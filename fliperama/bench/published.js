// The benchmark's baseline: the same arcade on Pyodide as published, started the usual way.
import { loadPyodide } from "./pyodide.mjs";

const BOOT = `
import asyncio, os, platform, sys, js
started = []
platform.window, asyncio.run = js, started.append
os.chdir("/game/assets")
sys.path.insert(0, os.getcwd())
import main
lambda: started[0].send(None)
`;
const download = async (url) => (await fetch(url)).arrayBuffer();

delete WebAssembly.Suspending;
window.custom_onload();
const [pyodide, pygame, game] = await Promise.all([
  loadPyodide(),
  download(new URL("pygame.zip", import.meta.url)),
  download(document.querySelector("[data-archive]").dataset.archive),
]);
pyodide.canvas.setCanvas2D(document.getElementById("canvas"));
pyodide.unpackArchive(pygame, "zip", { extractDir: "/lib/python3.13/site-packages" });
pyodide.unpackArchive(game, "zip", { extractDir: "/game" });
pyodide.runPython(BOOT)();
