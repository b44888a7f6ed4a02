// What only the static site does. Its builder adds this script to the page.

import { game } from "../main.js";
import { offerHomeScreen } from "./home-screen.js";
import { keepUpToDate } from "./updates.js";

offerHomeScreen(game);
// Plain HTTP has none, unless the host is this device.
if ("serviceWorker" in navigator) keepUpToDate(game, navigator.serviceWorker);
