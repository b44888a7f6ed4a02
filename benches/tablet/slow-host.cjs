// A static host at the end of a slow line. It slows the requests of workers too, which DevTools doesn't.

const { readFileSync, readdirSync, statSync } = require("node:fs");
const { createServer } = require("node:http");
const { extname, join } = require("node:path");
const { setTimeout: sleep } = require("node:timers/promises");
const { gzipSync } = require("node:zlib");

const BYTES_PER_MS = 1_600_000 / 8 / 1000;
const ROUND_TRIP_MS = 150;
const PIECE = 4000;
const HEAD_BYTES = 200;
const KINDS = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml", ".wasm": "application/wasm" };

/** @param {string} site @returns {Promise<{url: string, size: number, sent: number, close: () => void}>} */
module.exports = async function serve(site) {
  const names = readdirSync(site, { recursive: true }).filter((name) => statSync(join(site, name)).isFile());
  const files = new Map(names.map((name) => [`/${name}`, gzipSync(readFileSync(join(site, name)))]));
  const host = { size: [...files.values()].reduce((sum, body) => sum + body.length, 0), sent: 0 };
  // All connections share the line.
  let freeAt = 0;
  const carry = (bytes) => {
    host.sent += bytes;
    freeAt = Math.max(freeAt, performance.now()) + bytes / BYTES_PER_MS;
    return sleep(freeAt - performance.now());
  };
  const greeted = new WeakSet();
  const server = createServer(async (request, response) => {
    // A new connection costs two more round trips, as with TLS.
    const trips = greeted.has(request.socket) ? 1 : 3;
    greeted.add(request.socket);
    await sleep(trips * ROUND_TRIP_MS);
    await carry(HEAD_BYTES);
    const path = request.url.split("?")[0].replace(/^\/$/, "/index.html");
    const body = files.get(path);
    if (!body) return response.writeHead(404).end();
    if (request.headers["if-none-match"]) return response.writeHead(304).end();
    const kind = KINDS[extname(path)] ?? "application/octet-stream";
    response.writeHead(200, { "Content-Type": kind, "Content-Encoding": "gzip", "Cache-Control": "max-age=600", ETag: '"1"' });
    for (let start = 0; start < body.length; start += PIECE) {
      const piece = body.subarray(start, start + PIECE);
      await carry(piece.length);
      response.write(piece);
    }
    response.end();
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  return Object.assign(host, { url: `http://127.0.0.1:${server.address().port}/`, close: () => server.close() });
};
