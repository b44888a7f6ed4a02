import { home } from "./home.js";

/** @type {import("./all.js").Screens} */
export const PAGES = { Home: home };
