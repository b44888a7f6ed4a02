// Keeps one whole version of the site, and answers from it alone. The site's builder fills in these two.

const VERSION = "{version}";
/** The digest of each file, by its path. @type {Record<string, string>} */
const FILES = JSON.parse("{files}");

const worker = /** @type {any} */ (self);
/** @type {string} */
const ROOT = worker.registration.scope;
// Other copies of the site, in other folders, share the browser's list of caches.
const OURS = `math24 ${ROOT} `;
const CACHE = OURS + VERSION;
const INDEX = "index.html";
const ANSWER_WITHIN_MS = 1000;

/** @param {string} url @returns {string | undefined} */
function fileAt(url) {
  const file = url.startsWith(ROOT) && (url.slice(ROOT.length).split(/[?#]/)[0] || INDEX);
  return Object.keys(FILES).find((known) => known === file);
}

/** Fails unless what comes belongs to this version. @param {string} file @param {RequestCache} cache @returns {Promise<Response>} */
async function download(file, cache) {
  // The index has most likely been loaded as the folder, though some hosts serve it only by its name.
  const url = file === INDEX && cache === "force-cache" ? ROOT : ROOT + file;
  // Some hosts add to every page, so the index is known by the version that it names.
  const response = await fetch(url, { cache, integrity: file === INDEX ? "" : FILES[file] });
  const body = await response.arrayBuffer();
  if (file === INDEX && !new TextDecoder().decode(body).includes(VERSION)) throw new Error("the host has another version");
  return new Response(body, { headers: { "Content-Type": response.headers.get("Content-Type") ?? "" } });
}

/** What the page has just loaded is not downloaded again. @param {string} file @returns {Promise<Response>} */
async function keep(file) {
  const response = await download(file, "force-cache").catch(() => download(file, "reload"));
  await (await caches.open(CACHE)).put(ROOT + file, response.clone());
  return response;
}

/** A browser that is short of room may have emptied the cache. @param {string} file @param {Request} request @returns {Promise<Response>} */
async function answer(file, request) {
  return (await caches.match(ROOT + file, { cacheName: CACHE })) ?? keep(file).catch(() => fetch(request));
}

/** @param {{postMessage: (question: string, ports: MessagePort[]) => void}} tab @returns {Promise<boolean>} */
function isAtRest(tab) {
  const { port1, port2 } = new MessageChannel();
  tab.postMessage("at rest?", [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
    setTimeout(resolve, ANSWER_WITHIN_MS, false);
  });
}

async function takeOverIfAllRest() {
  /** @type {any[]} */
  const tabs = await worker.clients.matchAll({ includeUncontrolled: true });
  const answers = await Promise.all(tabs.filter((tab) => fileAt(tab.url) === INDEX).map(isAtRest));
  if (answers.every(Boolean)) await worker.skipWaiting();
}

async function dropOtherVersions() {
  const others = (await caches.keys()).filter((name) => name.startsWith(OURS) && name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
}

worker.oninstall = (/** @type {any} */ event) => event.waitUntil(Promise.all(Object.keys(FILES).map(keep)));
worker.onmessage = (/** @type {any} */ event) => event.waitUntil(takeOverIfAllRest());
worker.onactivate = (/** @type {any} */ event) => event.waitUntil(dropOtherVersions().then(() => worker.clients.claim()));
worker.onfetch = (/** @type {any} */ event) => {
  const file = event.request.method === "GET" && fileAt(event.request.url);
  if (file) event.respondWith(answer(file, event.request));
};
