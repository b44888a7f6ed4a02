// Asking the host over HTTP. A host that has gone to sleep never answers, so each request has a time limit.

const PATIENCE_MS = 15_000;

/**
 * @param {string} path @param {Record<string, string>} query @param {Blob} [body] makes it a POST
 * @returns {Promise<any>} the reply, or a refusal
 */
export async function requestJson(path, query = {}, body = undefined) {
  const controller = new AbortController();
  const timer = setTimeout(() => controller.abort(), PATIENCE_MS);
  try {
    const reply = await fetch(`${path}?${new URLSearchParams(query)}`, { signal: controller.signal, method: body ? "POST" : "GET", body });
    return await reply.json();
  } catch {
    return { error: "unreachable" };
  } finally {
    clearTimeout(timer);
  }
}
