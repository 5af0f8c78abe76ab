// Storage, and the files in which progress travels.
"use strict";
{
  const picker = Object.assign(document.createElement("input"), { type: "file", accept: ".json", hidden: true });
  let bytesToRead = 0;
  document.body.append(picker);

  picker.addEventListener("change", async () => {
    const start = picker.files[0]?.slice(0, bytesToRead);
    picker.value = ""; // so that the same file can be picked again
    if (!start) return;
    // One character to a byte; Python does the decoding.
    const bytes = new Uint8Array(await start.arrayBuffer().catch(() => 0));
    bridge.send("Picked", Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  });

  addEventListener("storage", ({ key }) => {
    if (key === null || key.startsWith("fliperama.")) bridge.send("Change", "storage");
  });

  Object.assign(bridge, {
    storage(method, ...parameters) {
      try {
        return { value: localStorage[method](...parameters) };
      } catch (error) {
        return { error: error.name };
      }
    },

    saveFile(name, text) {
      const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
      Object.assign(document.createElement("a"), { href, download: name }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
    },

    pickFile(limit) {
      bytesToRead = limit;
      try {
        picker.showPicker(); // unlike click(), Safari allows this a frame after the tap
      } catch {
        bridge.notify("Toque ou clique em Importar para escolher o arquivo.");
      }
    },
  });
  bridge.storage("key", 0); // the first use is slow, so have it over with while Python downloads
}
