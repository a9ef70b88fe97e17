// Starting the game, and keeping the site for when there is no connection.

/** @param {string} id One of the messages in index.html. */
function showFailure(id) {
  document.getElementById("game")?.replaceChildren();
  document.getElementById(id)?.removeAttribute("hidden");
}

async function start() {
  const { address } = document.documentElement.dataset;
  if (address && !location.hash) history.replaceState(null, "", `#${address}`);
  const [module] = await Promise.all([WebAssembly.compileStreaming(siteFile("page.wasm")), lookForTabs()]);
  await wasm_bindgen({ module_or_path: module });
  // The first level comes before all that the service worker fetches.
  if (!address) setTimeout(() => navigator.serviceWorker?.register("offline.js").catch(() => {}), 2000);
}

start()
  .catch((error) => {
    console.error(error);
    showFailure("not-loaded");
  })
  .finally(() => document.getElementById("loading")?.remove());
