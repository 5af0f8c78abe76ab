// Keeps the site for offline play. The build writes PAGE_NAMES and FILES above this line.
//
// Every file but the page has its release in its URL. So one cache can hold two releases with no mixing,
// a running game keeps finding its own files, and a runtime that has not changed is not fetched again.
/* biome-ignore-all lint/correctness/noUndeclaredVariables: the build declares them */
"use strict";

const PAGE = registration.scope;
const CACHE = `fliperama ${PAGE}`; // other sites may share the origin
const PATIENCE = 3000; // milliseconds to wait for a newer page
const wanted = new Map(Object.entries(FILES).map(([name, integrity]) => [new URL(name, PAGE).href, integrity]));

async function download(url, options) {
  const response = await fetch(url, options);
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  return response;
}

async function keepRelease() {
  const cache = await caches.open(CACHE);
  async function keep([url, integrity]) {
    if (!(await cache.match(url))) await cache.put(url, await download(url, { integrity }));
  }
  await Promise.all([...wanted].map(keep));
  // The page goes in last: offline, the old release plays until the new one is whole.
  // Some hosts add to the page, so it is known by what it names and not by a checksum.
  const page = await (await download(PAGE, { cache: "no-cache" })).text();
  if (!PAGE_NAMES.every((name) => page.includes(name))) throw new Error("the page is of another release");
  await cache.put(PAGE, new Response(page, { headers: { "Content-Type": "text/html" } }));
}

// Runs only once no tab uses the release before.
async function dropOtherReleases() {
  const cache = await caches.open(CACHE);
  if (registration.installing || registration.waiting) return; // a still newer one is on its way in
  for (const { url } of await cache.keys()) if (url !== PAGE && !wanted.has(url)) await cache.delete(url);
}

async function newestPage(request) {
  const kept = await caches.match(PAGE, { cacheName: CACHE });
  if (!kept) return fetch(request);
  const impatience = new Promise((resolve) => setTimeout(resolve, PATIENCE, kept));
  const fresh = download(PAGE, { cache: "no-cache", redirect: "error" }).catch(() => kept);
  return Promise.race([fresh, impatience]);
}

addEventListener("install", (event) => event.waitUntil(keepRelease()));
addEventListener("activate", (event) => event.waitUntil(dropOtherReleases().then(() => clients.claim())));
addEventListener("fetch", (event) => {
  const { request } = event;
  const path = request.url.split(/[?#]/)[0];
  if (request.mode === "navigate" && [PAGE, `${PAGE}index.html`].includes(path)) {
    event.respondWith(newestPage(request));
  } else if (request.url.startsWith(PAGE)) {
    event.respondWith(caches.match(request.url, { cacheName: CACHE }).then((kept) => kept ?? fetch(request)));
  }
});
