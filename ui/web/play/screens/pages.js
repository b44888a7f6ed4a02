import { adults, door } from "./adults.js";
import { backups } from "./backups.js";
import { history } from "./history.js";
import { home } from "./home.js";
import { mistakes } from "./mistakes.js";
import { players } from "./players.js";
import { progress } from "./progress.js";
import { roster } from "./roster.js";
import { rules } from "./rules.js";
import { about, settings } from "./settings.js";
import { solve } from "./solve.js";
import { week } from "./week.js";

/** @type {import("./all.js").Screens} */
export const PAGES = {
  About: about,
  Adults: adults,
  Backups: backups,
  Door: door,
  History: history,
  Home: home,
  Mistakes: mistakes,
  Players: players,
  Progress: progress,
  Roster: roster,
  Rules: rules,
  Settings: settings,
  Solve: solve,
  Week: week,
};
