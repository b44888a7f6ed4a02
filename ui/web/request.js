// Asking the host over HTTP. A host that has gone to sleep never answers, so each request has a time limit.

const PATIENCE_MS = 15_000;

/**
 * @template T
 * @param {string} path @param {Record<string, string>} query @param {(reply: Response) => Promise<T>} read
 * @returns {Promise<T | import("./wire.js").Refusal>}
 */
export async function request(path, query, read) {
  const controller = new AbortController();
  const timer = setTimeout(() => controller.abort(), PATIENCE_MS);
  try {
    const reply = await fetch(`${path}?${new URLSearchParams(query)}`, { signal: controller.signal });
    return await (reply.ok ? read(reply) : reply.json());
  } catch {
    return { error: "unreachable" };
  } finally {
    clearTimeout(timer);
  }
}

/** @param {string} path @param {Record<string, string>} query @returns {Promise<any>} the reply, or a refusal */
export const requestJson = (path, query = {}) => request(path, query, (reply) => reply.json());
