// The shapes of what a room sends. docs/protocol.md says what they mean.

/**
 * @typedef {import("./words.js").Message} Message
 * @typedef {import("./room.js").Welcome} Welcome
 * @typedef {import("./room.js").Player & {late: boolean, on_podium?: boolean}} Player
 * @typedef {{type: string} & Record<string, unknown>} Action
 * @typedef {{error: string, message?: string, why?: Message}} Refusal
 * @typedef {{step: number, heard: number, table: import("./play/table.js").TableView | null, note: import("./play/kit.js").Note}} Board
 * @typedef {Record<"size" | "max_card" | "targets" | "ops" | "whole" | "faces", string>} HouseWords
 * @typedef {{text: string, words: HouseWords, size: number, has_faces: boolean, described: Message}} House
 * @typedef {{is_race: boolean, size: number, scoring: Message, timing: Message, hands: Message, house: House}} Briefing
 * @typedef {{way: string | null}} Verdict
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
 * @property {Briefing} briefing
 * @property {Board} board
 * @property {Player[]} players
 * @property {number} entrants
 * @property {number} leaders
 * @property {Played[]} played
 * @property {boolean} paused
 * @property {boolean} waiting
 * @property {{solved: boolean, points: number, ways: number, hand: number, hands_solved: number, done: boolean} | null} you
 * @property {{players: number, done: number, solved: number, of: number}} progress
 * @property {{count: number, hands: string[]} | null} list
 * @property {number} removed
 * @property {Message} [unsaved]
 * @property {string | null} match
 */

/** `508 832` @param {string} room */
export const spacedCode = (room) => `${room.slice(0, 3)} ${room.slice(3)}`;
