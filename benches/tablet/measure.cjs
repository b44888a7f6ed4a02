// Prints the figures of docs/performance.md for a built site.

const { execSync, spawn } = require("node:child_process");
const { mkdtempSync, rmSync } = require("node:fs");
const { tmpdir } = require("node:os");
const { join } = require("node:path");
const { chromium } = require("playwright-core");

const serve = require("./slow-host.cjs");

const THINKING_MS = 4000;
const DEALS = 3;

/** Each slows a browser four times, and gives what ends that. */
const SLOWDOWNS = {
  async "Page slowed"(browser, page) {
    await (await browser.newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
    return () => {};
  },
  // DevTools can't slow a worker, so here all of the browser's processes stand still for 6 ms in every 8.
  async "All slowed"(browser) {
    const { processInfo } = await (await browser.browser().newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
    const group = -processInfo.find(({ type }) => type === "browser").id;
    const loop = `const nap = (ms) => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);
      process.stdin.on("end", process.exit).resume();
      (function turn() { process.kill(${group}, "SIGSTOP"); nap(6); process.kill(${group}, "SIGCONT"); nap(2); setImmediate(turn); })()`;
    const brake = spawn(process.execPath, ["-e", loop], { stdio: ["pipe", "inherit", "inherit"] });
    return () => brake.stdin.end();
  },
};

/** Runs in the page. It goes from Home to Practice at once, and times each tap until its outcome is on the screen. */
function watch() {
  const drawn = (isDone) => new Promise((resolve, reject) => {
    setTimeout(() => reject(new Error(`gave up at: ${document.body.innerText}`)), 90_000);
    const look = () => (isDone() ? setTimeout(() => resolve(performance.now())) : requestAnimationFrame(look));
    requestAnimationFrame(look);
  });
  const canPlay = () => document.querySelector("button[data-slot]:enabled");
  const clicked = new WeakSet();
  window.playable = drawn(() => {
    const buttons = [...document.querySelectorAll("main[data-page=home] button")];
    const next = document.querySelector(".first-question button:last-child, .lets-play button") ?? buttons.find((it) => it.textContent.startsWith("Practice"));
    if (next && !clicked.has(next)) clicked.add(next) && next.click();
    return !next && canPlay();
  }).then(async (time) => {
    window.game = (await import(new URL("play/main.js", location))).game;
    return time;
  });
  addEventListener("click", ({ timeStamp, isTrusted }) => {
    if (isTrusted) window.tapped = drawn(() => window.game.isCurrent).then((time) => time - timeStamp);
  }, true);
  window.deal = async (input) => {
    const number = () => window.game.view.screen.Board.table?.number;
    const [before, asked] = [number(), performance.now()];
    window.game.input(input);
    return await drawn(() => number() !== before && canPlay()) - asked;
  };
}

/** Starts the browser anew on this profile, and gives what `use` does. */
async function visit(profile, url, slow, use) {
  const browser = await chromium.launchPersistentContext(profile, {
    executablePath: execSync("command -v chromium").toString().trim(),
    args: ["--disable-background-networking", "--disable-component-update", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
    viewport: { width: 360, height: 640 }, deviceScaleFactor: 2, isMobile: true, hasTouch: true, locale: "en",
  });
  const [page] = browser.pages();
  await page.addInitScript(watch);
  await page.waitForTimeout(2000);
  const release = await slow(browser, page);
  try {
    await page.goto(url, { waitUntil: "commit" });
    return await use(page, await page.evaluate(() => window.playable));
  } finally {
    release();
    await browser.close();
  }
}

async function timeDeals(page, mode, level, note) {
  await page.evaluate((it) => window.game.command({ Open: it }), mode);
  await page.waitForFunction((it) => window.game.view.page === it && window.game.view.screen.Board.table, mode);
  await page.evaluate(() => window.game.input({ Help: false }));
  note(`A first deal: ${mode}, ${level}`, await page.evaluate((it) => window.deal({ Level: { Fixed: it } }), level));
  for (let deal = 0; deal < DEALS; deal++) {
    await page.waitForTimeout(THINKING_MS);
    note(`The next deal: ${mode}, ${level}`, await page.evaluate(() => window.deal("Next")));
  }
}

async function run(host, slow, note) {
  const profile = mkdtempSync(join(tmpdir(), "math24-bench-"));
  host.sent = 0;
  await visit(profile, host.url, slow, async (page, playable) => {
    note("First hand playable, on a first visit", playable);
    await page.waitForFunction(() => navigator.serviceWorker.controller, null, { timeout: 120_000 });
    note("Downloaded until it works offline (kB)", host.sent / 1000);
  });
  await visit(profile, host.url, slow, async (page, playable) => {
    note("First hand playable, on a later visit", playable);
    for (const target of ["[data-slot='1']", "[data-sign=add]", "[data-slot='2']", "[data-sign=add]", "[data-slot='3']"]) {
      await page.waitForTimeout(600);
      await page.tap(`button${target}`);
      note("A tap drawn", await page.evaluate(() => window.tapped));
    }
    for (const mode of ["practice", "parallel", "rewind"]) await timeDeals(page, mode, "expert", note);
  });
  rmSync(profile, { recursive: true, maxRetries: 5 });
}

async function main([site, runs]) {
  const host = await serve(site);
  const rows = new Map();
  for (const [column, slow] of Object.values(SLOWDOWNS).entries()) {
    const note = (row, value) => (rows.get(row) ?? rows.set(row, [[], []]).get(row))[column].push(value);
    for (let count = 0; count < runs; count++) await run(host, slow, note);
  }
  host.close();
  const summary = (values) => values.sort((a, b) => a - b) && `${Math.round(values[values.length >> 1])}; ${Math.round(values.at(-1))}`;
  console.log(`The whole site is ${Math.ceil(host.size / 1000)} kB gzipped.\n`);
  console.log(`| Median; worst (ms) | ${Object.keys(SLOWDOWNS).join(" | ")} |\n|---|---|---|`);
  for (const [row, columns] of rows) console.log(`| ${row} | ${columns.map(summary).join(" | ")} |`);
}

main(process.argv.slice(2));
