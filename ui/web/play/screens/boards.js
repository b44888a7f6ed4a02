import { board } from "./board/board.js";
import { learn } from "./learn.js";
import { today } from "./today.js";

/** @type {import("./all.js").Screens} */
export const BOARDS = { Board: board, Learn: learn, Today: today };
