// The service worker. It keeps a whole version of the site, so that the game opens with no connection.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Another folder of the same host may hold another copy of the site.
const prefix = `tiltboard ${worker.registration.scope} `;
const cacheName = `${prefix}{{version}}`;
const versioned = ["index.html", "style.css", "page.js", "page.wasm", "search.js", "search.wasm", "gif.js", "gif.wasm"];
const files = [...versioned.map((name) => `${name}?v={{version}}`), "manifest.json", "icon-192.png", "icon-512.png"];

async function keepSite() {
  await (await caches.open(cacheName)).addAll(files);
  await worker.skipWaiting();
}

/** The version before this one stays, for tabs that still run it. */
async function dropOldVersions() {
  const others = (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== cacheName);
  await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * The page is asked of the host first, so a reload brings a new version. Its other files never change.
 * @param {Request} request
 */
async function answer(request) {
  const isPage = request.mode === "navigate" && /\/(index\.html)?$/.test(new URL(request.url).pathname);
  if (!isPage) return (await caches.match(request)) ?? fetch(request);
  const kept = await caches.match(files[0], { cacheName });
  if (!kept) return fetch(request);
  const asked = fetch(request.url, { cache: "no-cache", signal: AbortSignal.timeout(2000) });
  const fresh = await asked.catch(() => undefined);
  // Some hosts redirect index.html, and a browser takes no redirected answer for a page.
  const chosen = fresh?.ok ? fresh : kept;
  return new Response(chosen.body, chosen);
}

worker.addEventListener("install", (event) => event.waitUntil(keepSite()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOldVersions()));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
