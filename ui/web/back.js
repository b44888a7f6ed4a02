// Being in a room is one entry of the browser's history, on top of the first screen's. So Back is the page's to answer.

const isInside = () => history.state?.inRoom === true;

export class Back {
  /** @param {() => void} pressed closes what is open, leaves the room, or asks */
  constructor(pressed) {
    this.isHeld = false;
    addEventListener("popstate", () => {
      if (this.isHeld && !isInside()) pressed();
      // Browsers skip the entries that a page adds without a tap, so the one entry is used again.
      if (this.isHeld !== isInside()) history.go(this.isHeld ? 1 : -1);
    });
  }

  /** @param {string} room its code, for the address */
  hold(room) {
    this.isHeld = true;
    if (isInside()) return history.replaceState(history.state, "", `/?room=${room}`);
    history.replaceState(history.state, "", "/");
    history.pushState({ inRoom: true }, "", `/?room=${room}`);
  }

  /** @param {boolean} isGone whether the room has closed, so that its code is of no more use */
  release(isGone) {
    this.isHeld = false;
    if (isInside()) history.back();
    else if (isGone) history.replaceState(history.state, "", "/");
  }
}
