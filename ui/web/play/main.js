// The start of the game's page. The game itself runs on the family's computer, or else in a worker.

import { ignoreDoubleClicks } from "../clicks.js";
import { carryOut } from "./effects.js";
import { Game } from "./game.js";
import { draw } from "./shell.js";

export const game = new Game(draw, carryOut);
ignoreDoubleClicks();
const line = document.documentElement.dataset.line === "socket" ? import("./paired/line.js") : import("./alone/line.js");
line.then(({ open }) => open(game));
