// The site's own files, the player's files, and the clipboard.

/** @type {(what: string, number: number, data?: unknown) => void} */
let tell = () => {};

/** @param {typeof tell} listener */
function connect(listener) {
  tell = listener;
}

/** @param {unknown} error */
function tellFailure(error) {
  tell("failed", 0, error instanceof Error ? error.message : String(error));
}

/**
 * One of the site's files. A saved page holds them within itself, gzipped.
 * @param {string} name
 */
async function siteFile(name) {
  const held = document.getElementById(`file ${name}`)?.textContent;
  const response = await fetch(held ?? `${name}?v={{version}}`);
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  const body = held ? response.body?.pipeThrough(new DecompressionStream("gzip")) : response.body;
  // Not every host knows this type, and compiling while loading needs it.
  return new Response(body, { headers: { "Content-Type": "application/wasm" } });
}

/**
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer> | string} content
 */
function download(name, content) {
  const href = URL.createObjectURL(new Blob([content]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {string} name */
async function asDataUrl(name) {
  const packed = await new Response((await siteFile(name)).body?.pipeThrough(new CompressionStream("gzip"))).blob();
  const reader = new FileReader();
  await new Promise((onload) => Object.assign(reader, { onload }).readAsDataURL(packed));
  return String(reader.result);
}

/**
 * Saves the site as one file. What it opens is a level code, so no user's text goes into its markup.
 * @param {string} name
 * @param {string} address
 */
async function savePage(name, address) {
  try {
    const text = async (/** @type {string} */ file) => (await siteFile(file)).text();
    const page = new DOMParser().parseFromString(await text("index.html"), "text/html");
    page.querySelectorAll("link, script").forEach((element) => element.remove());
    page.documentElement.dataset.address = address;
    const add = (/** @type {string} */ tag, /** @type {object} */ members) =>
      page.body.append(Object.assign(page.createElement(tag), members));
    add("style", { textContent: await text("style.css") });
    for (const file of ["index.html", "style.css", "page.js", "page.wasm", "search.js", "search.wasm"]) {
      add("script", { id: `file ${file}`, type: "text/plain", textContent: await asDataUrl(file) });
    }
    add("script", { textContent: await text("page.js") });
    download(name, `<!doctype html>\n${page.documentElement.outerHTML}`);
  } catch (error) {
    tellFailure(error);
  }
}

/** @param {File} file */
async function readFile(file) {
  // One byte over the game's limit is enough for it to refuse a file.
  const part = file.slice(0, 2 ** 28 + 1);
  const bytes = new Uint8Array(await part.arrayBuffer());
  // UTF-16, which PowerShell writes, starts with a byte that UTF-8 never has. The game leaves it to us.
  if (!(bytes[0] >= 0xfe)) return [file.name, bytes];
  const reader = new FileReader();
  await new Promise((onload) => Object.assign(reader, { onload }).readAsText(part));
  return [file.name, new TextEncoder().encode(String(reader.result))];
}

/** @param {FileList | null | undefined} files */
function openFiles(files) {
  if (files?.length) Promise.all([...files].map(readFile)).then((all) => tell("files", 0, all), tellFailure);
}

const picker = Object.assign(document.createElement("input"), { type: "file", multiple: true });
picker.onchange = () => openFiles(picker.files);

function pickFiles() {
  picker.value = "";
  picker.click();
}

addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  if (event.dataTransfer?.files.length) event.preventDefault();
  openFiles(event.dataTransfer?.files);
});
// Office programs copy text together with a picture of it.
addEventListener(
  "paste",
  ({ clipboardData }) => clipboardData?.getData("text/plain") || openFiles(clipboardData?.files),
);

/** @param {string} text */
async function copyText(text) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    // The game is still busy with the press that asked for this.
    setTimeout(() => tell("not copied", 0, text));
  }
}
