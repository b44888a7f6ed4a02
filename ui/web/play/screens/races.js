/** @type {import("./all.js").Screens} */
export const RACES = {};
