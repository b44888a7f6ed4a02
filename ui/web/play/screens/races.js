// The screens that have a clock.

import { countdownRound } from "./countdown.js";
import { run } from "./run.js";
import { teams } from "./teams.js";
import { timed } from "./timed.js";
import { versus } from "./versus.js";

/** @type {import("./all.js").Screens} */
export const RACES = { Countdown: countdownRound, Run: run, Teams: teams, Timed: timed, Versus: versus };
