// One file for each kind of screen of src/core/app/screens.

import { BOARDS } from "./boards.js";
import { PAGES } from "./pages.js";
import { RACES } from "./races.js";

/** @typedef {Record<string, (view: any, game: import("../game.js").Game) => import("../tree.js").Child[]>} Screens */

/** @type {Screens} */
export const SCREENS = { ...BOARDS, ...PAGES, ...RACES };
