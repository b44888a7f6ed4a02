/** @type {import("./all.js").Screens} */
export const PAGES = {};
