// Stands in for the device's voices, and notes what they and the speaker are asked for.
export default (voices) => {
  Object.assign(window, { said: [], pitches: [], speaking: null });
  window.SpeechSynthesisUtterance = function (text) { this.text = text; };
  const synthesis = {
    getVoices: () => voices,
    resume() {},
    speak(utterance) {
      if (!utterance.text) return;
      window.said.push([utterance.voice.name, utterance.text]);
      window.speaking = utterance;
    },
    cancel() { window.speaking = null; },
  };
  Object.defineProperty(window, "speechSynthesis", { value: synthesis, configurable: true });
  const { start } = OscillatorNode.prototype;
  OscillatorNode.prototype.start = function (time) {
    window.pitches.push(this.frequency.value);
    start.call(this, time);
  };
}
