// What the workers' scripts share. `wasm_bindgen` is in core.js, which is made from src/bindings/wasm.

declare function importScripts(...urls: string[]): void;

declare class FileReaderSync {
  readAsText(blob: Blob): string;
}

declare namespace wasm_bindgen {
  function initSync(source: { module: WebAssembly.Module }): void;

  class Game {
    constructor(start: string, now: string);
    hear(said: string, now: string): void;
    finish(id: number, reply: string, now: string): void;
    tick(now: string): void;
    reload(now: string): void;
    deadline(now: string): number | undefined;
    take_news(now: string): string | undefined;
    take_errands(): string;
  }

  class Searcher {
    run(job: string): string;
  }

  function snapshot_version(): string;
  function fold(snapshot: string | undefined, rounds: string): string;
  function loaded(span: string, snapshot: string | undefined, rounds: string, facts: string): string;
  function history(rounds: string, start: number, end: number): string;
  function outranks(fact: string, known: string): boolean;
  function covered(erasure: string, rounds: string, facts: string): string;
  function back_up(name: string, rounds: string, facts: string): { text: string; reply: string; free(): void };
  function refuse_by_start(name: string, start: string): string | undefined;
  function restoring(name: string, text: string, rounds: string, facts: string): string;
}

type RoundRow = { id: string; finished_ms: number; player_id: string | null; json: string };
type KeptRound = RoundRow & { number: number };
type FactRow = { key: string; json: string };
type Bookmark = { rounds: number; last_number: number; last_id: string };
type Cursor = { read_to: Bookmark; added: string[] };
type SavedSnapshot = { version: string; to: Bookmark; json: string };

/** Within one transaction. */
interface Tables {
  round(id: string): Promise<KeptRound | undefined>;
  roundsAfter(number: number): Promise<KeptRound[]>;
  countUpTo(number: number): Promise<number>;
  /** At least so many of a player's newest, if there are so many. */
  newest(player: string, count: number): Promise<KeptRound[]>;
  addRound(round: RoundRow): void;
  deleteRound(round: KeptRound): void;
  fact(key: string): Promise<string | undefined>;
  allFacts(): Promise<string[]>;
  factsButMatches(): Promise<string[]>;
  putFact(fact: FactRow): void;
  deleteFact(key: string): void;
  snapshot(): Promise<SavedSnapshot | undefined>;
  putSnapshot(snapshot: SavedSnapshot | undefined): void;
}

type StoreErrand = { id: number; is_news_elsewhere?: boolean } & (
  | { kind: "load"; cursor: Cursor | null }
  | { kind: "add-round"; round: RoundRow; erased_mark: string | null }
  | { kind: "learn"; fact: FactRow; erased_mark: string | null }
  | { kind: "erase"; erasure: string }
  | { kind: "history"; players: string[]; places: { start: number; end: number } }
  | { kind: "back-up" }
  | { kind: "restore" }
);

interface ToGameWorker {
  /** A `FromPage`. */
  said?: string;
  done?: { id: number; reply: string };
  hidden?: { since: number; clockRuns: boolean };
  shown?: boolean;
  /** Another tab may have added to the records. */
  reload?: boolean;
  file?: File;
  /** Another worker has crashed. */
  stop?: boolean;
}
