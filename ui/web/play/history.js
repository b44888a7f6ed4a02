// The browser's Back and links. Home is the site's first entry in the history, and every other screen shares the one
// after it. So Back leaves the site only from Home, and there is nothing for Forward or a reload to open again.

export class Trail {
  /** @param {() => void} goBack @param {(link: string) => void} openLink */
  constructor(goBack, openLink) {
    this.openLink = openLink;
    /** How many entries of this site lie behind the present one. @type {number} */
    this.depth = history.state?.depth ?? 0;
    this.hasForward = false;
    /** Whether the next change of entry is our own doing. */
    this.isMoving = false;
    /** Null while it isn't known where the player will be. @type {boolean | null} */
    this.isHome = null;
    this.takeLink();

    addEventListener("popstate", ({ state }) => {
      const isBack = !this.isMoving && state !== null && state.depth < this.depth;
      // An entry with no state is new: the address was given another link.
      [this.depth, this.hasForward, this.isMoving] = [state?.depth ?? this.depth + 1, state !== null, false];
      this.takeLink();
      if (isBack) goBack();
      this.follow(this.isHome);
    });
    addEventListener("hashchange", () => this.takeLink());
    // Another site may have taken the entry ahead.
    addEventListener("pageshow", () => Object.assign(this, { hasForward: false, isMoving: false }));
  }

  takeLink() {
    const link = location.hash.slice(1);
    // A pairing's code stays in the address, which is all that a bookmark or an icon on the Home Screen has.
    const isCode = link.startsWith("pair=");
    history.replaceState({ depth: this.depth }, "", isCode ? location.href : location.pathname + location.search);
    if (!link || isCode) return;
    this.isHome = null;
    this.openLink(link);
  }

  /** @param {boolean | null} isHome */
  follow(isHome) {
    this.isHome = isHome;
    if (this.isMoving || isHome === null || isHome === (this.depth === 0)) return;
    // Chrome's Back skips a site that adds an entry without a tap, so the one ahead is used again.
    if (isHome || this.hasForward) {
      this.isMoving = true;
      history.go(isHome ? -this.depth : 1);
    } else {
      this.depth = 1;
      history.pushState({ depth: 1 }, "");
    }
  }
}
