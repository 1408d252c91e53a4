// The chime that plays when it becomes the player's move. It is off by default.

const KEY = "defilade.sound";
/** In hertz. */
const NOTES = [660, 880];

/** @type {AudioContext | undefined} */
let speaker;

export const isBellOn = () => localStorage.getItem(KEY) === "on";

/** Switches the chime on or off. Switching on plays it, since a browser lets a page make sound only after a click. */
export function toggleBell() {
  localStorage.setItem(KEY, isBellOn() ? "off" : "on");
  ring();
}

export function ring() {
  if (!isBellOn() || navigator.userActivation?.hasBeenActive === false) return;
  speaker ??= new AudioContext();
  for (const [nth, frequency] of NOTES.entries()) {
    const [tone, volume] = [new OscillatorNode(speaker, { frequency }), new GainNode(speaker)];
    const start = speaker.currentTime + 0.14 * nth;
    volume.gain.setValueAtTime(0.2, start).exponentialRampToValueAtTime(0.001, start + 0.5);
    tone.connect(volume).connect(speaker.destination);
    tone.start(start);
    tone.stop(start + 0.5);
  }
}
