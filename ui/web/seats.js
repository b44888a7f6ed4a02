// The seats that this browser has held, so that each of its users can come back to their own.

import { browserMemory } from "./dom.js";

/**
 * @typedef {{type: "join", room: string, name: string | null, token?: string}} Hello
 * @typedef {{hello: Hello, host: boolean, removed?: boolean, left?: boolean, at: number}} Seat
 */

const KEPT_MS = 12 * 60 * 60 * 1000;

/** The latest first. @returns {Seat[]} */
function seats() {
  const stored = browserMemory.get("seats");
  return Array.isArray(stored) ? stored.filter((seat) => Date.now() - seat.at < KEPT_MS) : [];
}

/** @param {string | null} name */
const asRead = (name) => name?.normalize("NFKC").toLowerCase().replace(/\s+/g, " ").trim();

/** @param {Hello} hello @param {boolean} host */
export function rememberSeat(hello, host) {
  /** @param {Seat} seat */
  const isOutdated = (seat) => seat.hello.room === hello.room && asRead(seat.hello.name) === asRead(hello.name);
  browserMemory.set("seats", [{ hello, host, at: Date.now() }, ...seats().filter((seat) => !isOutdated(seat))]);
}

/** @param {Hello} hello to a room that has closed */
export function forgetRoom({ room }) {
  browserMemory.set("seats", seats().filter((seat) => seat.hello.room !== room));
}

/** A seat that was left keeps its token, since the room may not have heard. @param {Hello} hello @param {"removed" | "left"} how */
export function markSeat({ token }, how) {
  browserMemory.set("seats", seats().map((seat) => (seat.hello.token === token ? { ...seat, [how]: true } : seat)));
}

/**
 * The same name in the same room is the same player. Someone who was removed is known under any name.
 * @param {string} room @param {string} name @returns {Hello}
 */
export function helloFor(room, name) {
  const here = seats().filter((seat) => seat.hello.room === room);
  const earlier = here.find((seat) => asRead(seat.hello.name) === asRead(name)) ?? here.find((seat) => seat.removed);
  return { type: "join", room, name, token: earlier?.hello.token };
}

export const hostedSeats = () => seats().filter((seat) => seat.host).map((seat) => seat.hello);

export const latestGuestRoom = () => seats().find((seat) => !seat.host && !seat.left)?.hello.room;
