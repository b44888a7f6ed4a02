// Says why the game doesn't start. It is ES5, for the oldest browsers. The game's first view replaces all that it shows.

(function () {
  var PATIENCE_MS = 30000;
  // A module whose one function takes an externref: of all that Rust's output needs, browsers learnt that last.
  var NEWEST_WASM = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 1, 111, 0];
  var runsHere = document.documentElement.getAttribute("data-line") === "worker";

  /** The first cause stands. @param {string} id */
  function tell(id) {
    var start = document.getElementById("start");
    var words = document.getElementById(id);
    if (!start || !words || start.className) return;
    start.className = "stopped";
    words.removeAttribute("hidden");
  }

  /** @returns {boolean} */
  function isNewEnough() {
    var runsWasm = typeof WebAssembly === "object" && WebAssembly.validate(new Uint8Array(NEWEST_WASM));
    return "replaceChildren" in document.documentElement && (runsWasm || !runsHere);
  }

  function fail() {
    tell("site-not-loaded");
  }

  if (location.protocol === "file:") tell("site-from-file");
  if (!isNewEnough()) return tell("site-too-old");
  addEventListener("error", function (event) {
    // The game can do without a picture.
    if (event.target === window || event.target instanceof HTMLScriptElement) fail();
  }, true);
  addEventListener("unhandledrejection", fail);
  setTimeout(fail, PATIENCE_MS);
  /** @type {HTMLElement} */ (document.getElementById("site-try-again")).onclick = function () {
    // WebKit remembers a preload that failed, even past a reload, until the file is fetched anew.
    var preloads = /** @type {NodeListOf<HTMLLinkElement>} */ (document.querySelectorAll("link[rel$=preload]"));
    var asked = Array.from(preloads, function (link) {
      return fetch(link.href, { cache: "no-cache" });
    });
    Promise.allSettled(asked).then(function () {
      location.reload();
    });
  };
})();
