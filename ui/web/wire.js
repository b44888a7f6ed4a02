// The shapes of what a room sends. docs/protocol.md says what they mean.

/**
 * @typedef {import("./words.js").Message} Message
 * @typedef {import("./room.js").Welcome} Welcome
 * @typedef {import("./room.js").Player & {late: boolean}} Player
 * @typedef {{type: string} & Record<string, unknown>} Action
 * @typedef {{error: string, message?: string, why?: Message}} Refusal
 * @typedef {{cards: number[], suits: string[], target: number, rules: string}} Table
 * @typedef {{step: number, answer: string, verdict: string, value: string, why: Message | null, way: string | null}} Verdict
 */

/**
 * @typedef {object} Rules
 * @property {number} rounds
 * @property {string | null} level
 * @property {number} seconds
 * @property {number} max_card
 * @property {string | null} computer
 * @property {"first" | "speed" | "accuracy"} scoring
 * @property {boolean} own_pace
 * @property {boolean} wait
 * @property {string | null} house
 * @property {string | null} technique
 */

/**
 * @typedef {object} Played
 * @property {number[]} cards
 * @property {number} target
 * @property {string} solution
 * @property {string | null} [technique]
 * @property {number} time_ms
 * @property {{seat: number, name: string, answer: string} | null} winner
 * @property {number} solved
 * @property {number} of
 * @property {{answer: string, count: number}[]} ways
 * @property {number} way_count
 * @property {{answer: string, time_ms: number, points: number} | null} yours
 */

/**
 * @typedef {object} State
 * @property {"lobby" | "countdown" | "race" | "reveal" | "podium"} phase
 * @property {number} step
 * @property {number} left_ms
 * @property {Rules} rules
 * @property {Table | null} table
 * @property {Player[]} players
 * @property {Played[]} played
 * @property {boolean} paused
 * @property {boolean} waiting
 * @property {{solved: boolean, points: number, ways: number, hand: number, hands_solved: number, done: boolean} | null} you
 * @property {{players: number, done: number, solved: number, of: number} | null} progress
 * @property {{count: number, hands: string[]} | null} list
 * @property {number} removed
 * @property {Message} [unsaved]
 * @property {string | null} match
 */

/** Whether the first right answer ends a round. @param {Rules} rules */
export const isRace = (rules) => rules.scoring === "first" && !rules.own_pace;

/** `508 832` @param {string} room */
export const spacedCode = (room) => `${room.slice(0, 3)} ${room.slice(3)}`;
