// The connection to a room. It gets the seat back after a drop or a sleep. docs/protocol.md has the messages.

const VERSION = 1;
// The server sends a beat every five seconds.
const SILENCE_MS = 12_000;
// It answers each tap at once.
const REPLY_MS = 5_000;
const RETRY_MS = 1_000;
const RETRIES = 600;

export class Line {
  /**
   * @param {object} hello the first message
   * @param {(message: any) => void} hear gets the server's messages, and `lost` while it reconnects
   */
  constructor(hello, hear) {
    Object.assign(this, { hello, hear, entered: false, retries: 0 });
    this.wake = () => document.hidden || Date.now() - this.heardAt < SILENCE_MS / 2 || this.dial();
    document.addEventListener("visibilitychange", this.wake);
    this.dial();
  }

  dial() {
    this.hangUp();
    try {
      this.socket = new WebSocket(`ws://${location.host}/ws`);
    } catch {
      // Some browsers throw where a policy forbids the socket.
      this.timer = setTimeout(() => this.lose());
      return;
    }
    this.socket.onopen = () => this.socket.send(JSON.stringify({ ...this.hello, version: VERSION, board: true }));
    this.socket.onmessage = ({ data }) => this.receive(JSON.parse(data));
    this.socket.onclose = () => this.lose();
    this.expectMore();
  }

  expectMore() {
    this.heardAt = Date.now();
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.lose(), SILENCE_MS);
  }

  /** @param {any} message */
  receive(message) {
    this.expectMore();
    if (message.type === "board") this.expectNoReply();
    if (message.type === "welcome") {
      this.hello = { type: "join", name: this.hello.name, room: message.room, token: message.token };
      Object.assign(this, { entered: true, seated: true, retries: 0 });
    }
    if (message.type !== "closed") return this.hear(message);
    this.end();
    // A token comes only from a room that was there.
    this.hear(this.hello.token && message.error === "no_such_room" ? { type: "closed", error: "host_left" } : message);
  }

  lose() {
    if (!this.entered || ++this.retries > RETRIES) {
      this.end();
      return this.hear({ type: "closed", error: "unreachable" });
    }
    this.hangUp();
    this.timer = setTimeout(() => this.dial(), RETRY_MS);
    this.hear({ type: "lost", retries: this.retries });
  }

  /** @param {object} message */
  send(message) {
    if (!this.seated || this.socket.readyState !== WebSocket.OPEN) return;
    this.socket.send(JSON.stringify(message));
    if (message.type === "tap") this.replyTimer ??= setTimeout(() => this.lose(), REPLY_MS);
  }

  expectNoReply() {
    clearTimeout(this.replyTimer);
    this.replyTimer = null;
  }

  hangUp() {
    this.seated = false;
    this.expectNoReply();
    clearTimeout(this.timer);
    if (this.socket) Object.assign(this.socket, { onopen: null, onmessage: null, onclose: null }).close();
  }

  end() {
    this.hangUp();
    document.removeEventListener("visibilitychange", this.wake);
  }
}
