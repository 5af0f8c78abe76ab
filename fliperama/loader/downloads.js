// Fetches the runtime, and shows how far it has come. A .pack is gzip under a name that no host will decode.
const sizes = JSON.parse(document.getElementById("downloads").textContent); // with gzip, headers give none
const bar = document.getElementById("progress");
const nameOf = (url) => url.pathname.split("/").pop();

// Starting Python comes after the last byte, so the bar keeps some room for it.
bar.max = 1.1 * Object.values(sizes).reduce((sum, size) => sum + size);
bar.value = 0;

function giveUp(url, reason) {
  window.fail(`${nameOf(url)}: ${reason}`, "download");
  return new Promise(() => {}); // nothing that waits for this should go on
}

/** A response that streams the file, decompressed. */
export async function download(url) {
  const failed = (reason) => giveUp(url, reason);
  const response = await fetch(url).catch(failed);
  if (!response.ok) return failed(response.status);
  const reader = response.body.getReader();
  let missing = sizes[nameOf(url)];
  async function pull(stream) {
    const { done, value } = await reader.read().catch(failed);
    if (done) return missing ? failed(`${missing} bytes are missing`) : stream.close();
    missing -= value.length;
    bar.value += value.length;
    stream.enqueue(value);
  }
  const body = new ReadableStream({ pull }, { highWaterMark: Infinity }).pipeThrough(new DecompressionStream("gzip"));
  return new Response(body, { headers: { "Content-Type": "application/wasm" } });
}

export async function importCounted(url) {
  await import(url).catch((error) => giveUp(url, error));
  bar.value += sizes[nameOf(url)];
}

/** The paths and contents of the files in a plain tar. */
export async function unpack(response) {
  const tar = new Uint8Array(await (await response).arrayBuffer());
  const decoder = new TextDecoder();
  const field = (start, length) => decoder.decode(tar.subarray(start, start + length)).split("\0")[0];
  const files = [];
  for (let at = 0; tar[at]; ) {
    const size = Number.parseInt(field(at + 124, 12), 8);
    files.push([`/${field(at + 345, 155)}/${field(at, 100)}`, tar.subarray(at + 512, at + 512 + size)]);
    at += 512 + Math.ceil(size / 512) * 512;
  }
  return files;
}
