// IndexedDB, as the tables of the game's store. All that it holds is text, which private windows take too.

/* exported Database */

const DATABASE_TRIES = 3;
/** What the keys of match reports lie between: `0` comes after `/`. */
const MATCH_KEYS = ["match/", "match0"];

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

class Database {
  constructor() {
    /** @type {IDBDatabase | null} */
    this.connection = null;
  }

  /** @returns {Promise<IDBDatabase>} */
  async connect() {
    const request = indexedDB.open("math24", 1);
    request.onupgradeneeded = () => {
      const rounds = request.result.createObjectStore("rounds", { keyPath: "number", autoIncrement: true });
      rounds.createIndex("id", "id", { unique: true });
      rounds.createIndex("history", ["player_id", "finished_ms"]);
      request.result.createObjectStore("facts");
      request.result.createObjectStore("snapshot");
    };
    const connection = await resultOf(request);
    // A later release, or someone who clears the site's data, must not wait for this tab.
    connection.onversionchange = () => connection.close();
    return connection;
  }

  /**
   * It ends once all is on the disk. Safari drops a connection in the background, so the work may be run again.
   * @template T @param {IDBTransactionMode} mode @param {(tables: Tables) => Promise<T>} work @returns {Promise<T>}
   */
  async transact(mode, work) {
    for (let tries = 1; ; tries += 1) {
      try {
        this.connection ??= await this.connect();
        return await runTransaction(this.connection.transaction(["rounds", "facts", "snapshot"], mode, { durability: "strict" }), work);
      } catch (error) {
        this.connection?.close();
        this.connection = null;
        if (tries === DATABASE_TRIES || !(error instanceof DOMException)) throw error;
        await new Promise((resolve) => setTimeout(resolve, 100 * tries));
      }
    }
  }
}

/** @template T @param {IDBTransaction} transaction @param {(tables: Tables) => Promise<T>} work @returns {Promise<T>} */
function runTransaction(transaction, work) {
  return new Promise((resolve, reject) => {
    const worked = work(tablesOf(transaction));
    transaction.oncomplete = () => resolve(worked);
    transaction.onabort = () => reject(transaction.error ?? new DOMException("", "AbortError"));
    worked.catch((error) => {
      reject(error);
      try {
        transaction.abort();
      } catch {
        // The failure has ended it already.
      }
    });
  });
}

/** @param {IDBTransaction} transaction @returns {Tables} */
function tablesOf(transaction) {
  const [rounds, facts, snapshots] = ["rounds", "facts", "snapshot"].map((name) => transaction.objectStore(name));
  return {
    round: (id) => resultOf(rounds.index("id").get(id)),
    roundsAfter: (number) => resultOf(rounds.getAll(IDBKeyRange.lowerBound(number, true))),
    countUpTo: (number) => resultOf(rounds.count(IDBKeyRange.upperBound(number))),
    async newest(player, count) {
      const numbers = await resultOf(rounds.index("history").getAllKeys(IDBKeyRange.bound([player], [player, Infinity])));
      return Promise.all(numbers.reverse().slice(0, count).map((number) => resultOf(rounds.get(number))));
    },
    addRound: (round) => rounds.add(round),
    deleteRound: ({ number }) => rounds.delete(number),
    fact: (key) => resultOf(facts.get(key)),
    allFacts: () => resultOf(facts.getAll()),
    async factsButMatches() {
      const ranges = [IDBKeyRange.upperBound(MATCH_KEYS[0], true), IDBKeyRange.lowerBound(MATCH_KEYS[1])];
      return (await Promise.all(ranges.map((range) => resultOf(facts.getAll(range))))).flat();
    },
    putFact: ({ key, json }) => facts.put(json, key),
    deleteFact: (key) => facts.delete(key),
    snapshot: () => resultOf(snapshots.get(0)),
    putSnapshot: (snapshot) => snapshots.put(snapshot, 0),
  };
}
