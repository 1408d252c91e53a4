// The chime that plays when it becomes the player's move. It is off by default.

const KEY = "defilade.sound";
/** In hertz. */
const NOTES = [660, 880];

/** @type {AudioContext | undefined} */
let audio;

export const isSoundOn = () => localStorage.getItem(KEY) === "on";

/** Switches the chime on or off. Switching on plays it, since a browser lets a page make sound only after a click. */
export function toggleSound() {
  localStorage.setItem(KEY, isSoundOn() ? "off" : "on");
  playChime();
}

export function playChime() {
  if (!isSoundOn() || navigator.userActivation?.hasBeenActive === false) return;
  audio ??= new AudioContext();
  for (const [nth, frequency] of NOTES.entries()) {
    const [tone, volume] = [new OscillatorNode(audio, { frequency }), new GainNode(audio)];
    const start = audio.currentTime + 0.14 * nth;
    volume.gain.setValueAtTime(0.2, start).exponentialRampToValueAtTime(0.001, start + 0.5);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.5);
  }
}
