// The game's records. The rules are the core's; here they are read and written, each change in one transaction.

/* global FileReaderSync, wasm_bindgen */
/* exported Store */

/** With more rounds than this to read at the start, their sum is saved for the next. */
const ROUNDS_BEYOND_SNAPSHOT = 200;
/** Enough to tell a backup from any other file. */
const START_BYTES = 4096;
/** @type {Bookmark} */
const NO_ROUNDS = { rounds: 0, last_number: 0, last_id: "" };

/** @param {RoundRow[]} rounds @returns {string} */
const linesOf = (rounds) => rounds.map((round) => round.json).join("\n");

/** @param {Tables} tables @returns {Promise<[string, string]>} the lines of all rounds, and of all facts */
const everything = async (tables) => [linesOf(await tables.roundsAfter(0)), (await tables.allFacts()).join("\n")];

/** Whether the list of rounds still begins as it did. @param {Tables} tables @param {Bookmark} mark @returns {Promise<boolean>} */
async function stillFits(tables, mark) {
  if (mark.rounds === 0) return true;
  return (await tables.round(mark.last_id))?.number === mark.last_number && (await tables.countUpTo(mark.last_number)) === mark.rounds;
}

/** Another tab may still have an erased player's game open. @param {Tables} tables @param {string | null} mark @returns {Promise<boolean>} */
async function isErased(tables, mark) {
  const fact = mark && (await tables.fact(mark));
  return Boolean(fact && JSON.parse(fact).value);
}

class Store {
  /** @param {Database | Memory} place */
  constructor(place) {
    this.place = place;
  }

  /** @param {Cursor | null} cursor @param {boolean} trustsSnapshot @returns {Promise<string>} a `Reply`, as below */
  async load(cursor, trustsSnapshot = true) {
    const { snapshot, rounds, facts, span } = await this.place.transact("readonly", (tables) => readSince(tables, cursor, trustsSnapshot));
    try {
      const reply = wasm_bindgen.loaded(JSON.stringify(span), snapshot, linesOf(rounds), facts.join("\n"));
      if (snapshot && rounds.length > ROUNDS_BEYOND_SNAPSHOT) await this.keepSnapshot(wasm_bindgen.fold(snapshot, linesOf(rounds)), span.to);
      return reply;
    } catch (error) {
      if (!trustsSnapshot) throw error;
      return this.load(cursor, false);
    }
  }

  /** It only saves time, so a failure is no matter. @param {string} json @param {Bookmark} to */
  async keepSnapshot(json, to) {
    await this.place.transact("readwrite", async (tables) => {
      // Another tab may have erased someone meanwhile, who must not come back in it.
      if (await stillFits(tables, to)) tables.putSnapshot({ version: wasm_bindgen.snapshot_version(), to, json });
    }).catch(() => {});
  }

  /** @param {RoundRow} round @param {string | null} erasedMark */
  addRound(round, erasedMark) {
    return this.change(async (tables) => {
      if (await isErased(tables, erasedMark)) return;
      if (!(await tables.round(round.id))) tables.addRound(round);
    });
  }

  /** @param {FactRow} fact @param {string | null} erasedMark */
  learn(fact, erasedMark) {
    return this.change(async (tables) => {
      if (await isErased(tables, erasedMark)) return;
      const known = await tables.fact(fact.key);
      if (!known || wasm_bindgen.outranks(fact.json, known)) tables.putFact(fact);
    });
  }

  /** @param {string} erasure */
  erase(erasure) {
    return this.change(async (tables) => {
      const { rounds, facts } = JSON.parse(wasm_bindgen.covered(erasure, ...(await everything(tables))));
      await deleteRounds(tables, rounds);
      for (const key of facts) tables.deleteFact(key);
      tables.putSnapshot(undefined);
    });
  }

  /** @param {(tables: Tables) => Promise<void>} work @returns {Promise<string>} */
  async change(work) {
    await this.place.transact("readwrite", work);
    return JSON.stringify({ Saved: { Ok: null } });
  }

  /** @param {string[]} players @param {{start: number, end: number}} places @returns {Promise<string>} */
  async history(players, { start, end }) {
    const rounds = await this.place.transact("readonly", (tables) => Promise.all(players.map((player) => tables.newest(player, end))));
    return wasm_bindgen.history(linesOf(rounds.flat()), start, end);
  }

  /** @param {string} name @returns {Promise<{text: string, reply: string}>} */
  async backUp(name) {
    const file = wasm_bindgen.back_up(name, ...(await this.place.transact("readonly", everything)));
    const { text, reply } = file;
    file.free();
    return { text, reply };
  }

  /** @param {File} file @returns {Promise<string>} */
  async restore(file) {
    // Unlike `file.text()`, it also reads the UTF-16 that PowerShell saves.
    const reader = new FileReaderSync();
    const refusal = wasm_bindgen.refuse_by_start(file.name, reader.readAsText(file.slice(0, START_BYTES)));
    if (refusal) return refusal;
    const text = reader.readAsText(file);
    return this.place.transact("readwrite", async (tables) => {
      /** @type {{rounds: RoundRow[], replaced: string[], facts: FactRow[], reply: string}} */
      const { rounds, replaced, facts, reply } = JSON.parse(wasm_bindgen.restoring(file.name, text, ...(await everything(tables))));
      await deleteRounds(tables, replaced);
      for (const round of rounds) tables.addRound(round);
      for (const fact of facts) tables.putFact(fact);
      return reply;
    });
  }
}

/** @param {Tables} tables @param {string[]} ids */
async function deleteRounds(tables, ids) {
  for (const round of await Promise.all(ids.map(tables.round))) if (round) tables.deleteRound(round);
}

/** From the cursor if it fits, or else from a snapshot. @param {Tables} tables @param {Cursor | null} cursor @param {boolean} trustsSnapshot */
async function readSince(tables, cursor, trustsSnapshot) {
  let [from, snapshot] = [NO_ROUNDS, /** @type {string | undefined} */ (undefined)];
  const counted = [];
  if (cursor && (await stillFits(tables, cursor.read_to))) {
    from = cursor.read_to;
  } else {
    const saved = trustsSnapshot && (await tables.snapshot());
    if (saved && saved.version === wasm_bindgen.snapshot_version() && (await stillFits(tables, saved.to))) [from, snapshot] = [saved.to, saved.json];
    snapshot ??= wasm_bindgen.fold(undefined, "");
    for (const round of await Promise.all((cursor?.added ?? []).map(tables.round))) {
      if (round && round.number <= from.last_number) counted.push(round.id);
    }
  }
  const rounds = await tables.roundsAfter(from.last_number);
  const last = rounds[rounds.length - 1];
  const to = last ? { rounds: from.rounds + rounds.length, last_number: last.number, last_id: last.id } : from;
  return { snapshot, rounds, facts: await tables.factsButMatches(), span: { from, to, in_snapshot: counted } };
}
