// The tables of the game's store, for a browser that keeps nothing.

/* exported Memory */

class Memory {
  constructor() {
    /** @type {Map<string, KeptRound>} */
    const rounds = new Map();
    /** @type {Map<string, string>} */
    const facts = new Map();
    const all = () => [...rounds.values()];
    let lastNumber = 0;
    /** @type {Tables} */
    this.tables = {
      round: async (id) => rounds.get(id),
      roundsAfter: async (number) => all().filter((round) => round.number > number),
      countUpTo: async (number) => all().filter((round) => round.number <= number).length,
      newest: async (player) => all().filter((round) => round.player_id === player).reverse(),
      addRound: (round) => rounds.set(round.id, { ...round, number: ++lastNumber }),
      deleteRound: ({ id }) => rounds.delete(id),
      fact: async (key) => facts.get(key),
      allFacts: async () => [...facts.values()],
      factsButMatches: async () => [...facts].filter(([key]) => !key.startsWith("match/")).map(([, json]) => json),
      putFact: ({ key, json }) => facts.set(key, json),
      deleteFact: (key) => facts.delete(key),
      snapshot: async () => undefined,
      putSnapshot: () => {},
    };
  }

  /** @template T @param {IDBTransactionMode} _mode @param {(tables: Tables) => Promise<T>} work @returns {Promise<T>} */
  transact(_mode, work) {
    return work(this.tables);
  }
}
