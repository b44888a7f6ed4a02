// What a host chose last time in this browser, which her next room starts with.

import { browserMemory } from "./dom.js";

/** @typedef {{rules: import("./wire.js").Rules, wantsList: boolean, room: string}} LastChoices */

/** A lesson and a game with friends each keep their own. @param {boolean} presents */
const keyOf = (presents) => (presents ? "choices-presenting" : "choices-playing");

/** @param {boolean} presents @returns {LastChoices | null} */
export const recallChoices = (presents) => browserMemory.get(keyOf(presents));

/** @param {boolean} presents @param {LastChoices} choices */
export const rememberChoices = (presents, choices) => browserMemory.set(keyOf(presents), choices);
