// What a worker gains from core.js, which is made from src/bindings/wasm.

declare function importScripts(...urls: string[]): void;

declare namespace wasm_bindgen {
  function initSync(source: { module: WebAssembly.Module }): void;

  class Game {
    constructor(start: string, now: string);
    hear(said: string, now: string): void;
    finish(id: number, reply: string, now: string): void;
    tick(now: string): void;
    deadline(now: string): number | undefined;
    take_news(now: string): string | undefined;
    take_errands(): string;
  }

  class Searcher {
    run(job: string): string;
  }

  class Memory {
    carry_out(task: string): string;
  }
}
