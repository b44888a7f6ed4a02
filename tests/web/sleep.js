// The game's uptime after five seconds of play, ten minutes of sleep, and three more seconds.
export default ({ clock: source, clockRuns, browserCounts, hearsLate }) => {
  let [wall, own] = [1e12, 0];
  const clock = new Function("Date", "performance", `${source}; return new Clock()`)({ now: () => wall }, { now: () => own });
  const pass = (seconds, counts = true) => ([wall, own] = [wall + seconds * 1000, own + counts * seconds * 1000]);
  pass(5);
  clock.uptime();
  const since = wall;
  if (!hearsLate) clock.hide(since, clockRuns);
  pass(600, browserCounts);
  if (hearsLate) clock.hide(since, clockRuns);
  clock.uptime();
  clock.show();
  pass(3);
  return clock.uptime() / 1000;
}
