// The game's sounds and the coach's voice. The game says what is heard, and when.

import { say } from "../words.js";

/** @typedef {{pitches: number[], gap: number, ring: number, levels: number[][]}} Tune */

/** A sound that would come later than this belongs to no tap any more. */
const LATEST_MS = 300;
/** Some browsers list their voices only a moment after they are first asked. */
const WAIT_FOR_VOICES_MS = 1500;

/** @type {AudioContext | null} */
let speaker = null;
let isVoiceAwake = false;
/** It holds the utterance too, which Chrome would otherwise collect before it ends. @type {{id: number, end: (hadVoice: boolean) => void, utterance?: SpeechSynthesisUtterance} | null} */
let speaking = null;

/** @returns {SpeechSynthesis | undefined} which Android's WebView lacks */
const synthesis = () => window.speechSynthesis;

/** Browsers let audio start only from a tap, and iOS suspends it again whenever the page is put away. */
export function wakeAudioOnTaps() {
  const wake = () => {
    const Speaker = window.AudioContext ?? /** @type {any} */ (window).webkitAudioContext;
    if (Speaker) speaker ??= new Speaker();
    if (speaker?.state !== "running") speaker?.resume().catch(() => {});
    if (!isVoiceAwake && synthesis()?.getVoices().some((voice) => voice.localService)) {
      isVoiceAwake = true;
      if (!speaking) synthesis()?.speak(new SpeechSynthesisUtterance(""));
    }
  };
  for (const kind of ["click", "keydown"]) addEventListener(kind, wake, true);
  document.addEventListener("visibilitychange", () => document.hidden && speaking && hush(speaking.id));
}

/** @param {Tune} tune */
export async function play({ pitches, gap, ring, levels }) {
  const [context, asked] = [speaker, performance.now()];
  if (!context || document.hidden) return;
  if (context.state !== "running") await context.resume().catch(() => {});
  if (context.state !== "running" || performance.now() - asked > LATEST_MS) return;
  for (const [turn, pitch] of pitches.entries()) {
    const start = context.currentTime + 0.01 + gap * turn;
    for (const [octave, curve] of levels.entries()) {
      const [tone, loudness] = [context.createOscillator(), context.createGain()];
      tone.frequency.value = pitch * (octave + 1);
      loudness.gain.setValueCurveAtTime(Float32Array.from(curve), start, ring);
      tone.connect(loudness).connect(context.destination);
      tone.start(start);
      tone.stop(start + ring);
    }
  }
}

/** Any other voice would send the text to its maker. @returns {SpeechSynthesisVoice | undefined} */
function bestLocalVoice() {
  const plain = (/** @type {string} */ tag) => `${tag.toLowerCase().replace(/_/g, "-")}-`;
  const local = (synthesis()?.getVoices() ?? []).filter((voice) => voice.localService);
  // Apple's list begins with joke voices, which only their addresses tell from the usual one.
  const rank = (/** @type {SpeechSynthesisVoice} */ voice) => (voice.default ? 0 : /eloquence|speech\.synthesis\.voice/.test(voice.voiceURI) ? 2 : 1);
  local.sort((one, other) => rank(one) - rank(other) || one.lang.length - other.lang.length);
  return say("spoken-by-voices").split("|").flatMap((wanted) => local.filter((voice) => plain(voice.lang).startsWith(plain(wanted))))[0];
}

/** @returns {Promise<void>} */
async function voicesListed() {
  const until = performance.now() + WAIT_FOR_VOICES_MS;
  while (synthesis()?.getVoices().length === 0 && performance.now() < until) await new Promise((done) => setTimeout(done, 100));
}

/** @param {number} id @param {string} text @param {(hadVoice: boolean) => void} ended called once, however it ends */
export async function speak(id, text, ended) {
  if (speaking) hush(speaking.id);
  /** @type {NonNullable<typeof speaking>} */
  const speech = {
    id,
    end(hadVoice) {
      if (speaking !== speech) return;
      speaking = null;
      ended(hadVoice);
    },
  };
  speaking = speech;
  await voicesListed();
  const voice = bestLocalVoice();
  if (speaking !== speech || !voice || document.hidden) return speech.end(Boolean(voice));
  speech.utterance = Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang });
  speech.utterance.onend = () => speech.end(true);
  speech.utterance.onerror = ({ error }) => speech.end(!error?.endsWith("unavailable"));
  synthesis()?.resume();
  synthesis()?.speak(speech.utterance);
}

/** Cuts the voice off, if this is what it is saying. @param {number} id */
export function hush(id) {
  if (speaking?.id !== id) return;
  speaking.end(true);
  synthesis()?.cancel();
}
