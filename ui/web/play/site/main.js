// What only the static site does. Its builder joins this script to the others.

import { game } from "../main.js";
import { offerHomeScreen } from "./home-screen.js";
import { keepUpToDate } from "./updates.js";

offerHomeScreen(game);
// Plain HTTP has none, unless the host is this device.
if ("serviceWorker" in navigator) keepUpToDate(game, navigator.serviceWorker);
