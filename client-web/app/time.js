// Durations and timers.

/** Formats a duration, such as `6d 23h` or `29:59`. @param {number} milliseconds */
export function formatDuration(milliseconds) {
  const seconds = Math.max(Math.floor(milliseconds / 1000), 0);
  const [days, hours, minutes] = [86400, 3600, 60].map((unit) => Math.floor(seconds / unit));
  const twoDigits = (/** @type {number} */ count) => String(count % 60).padStart(2, "0");
  if (days > 0) return `${days}d ${hours % 24}h`;
  return hours > 0 ? `${hours}h ${twoDigits(minutes)}m` : `${minutes}:${twoDigits(seconds)}`;
}

/** @param {number} milliseconds */
export const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** Calls `tick` at an interval until `signal` aborts. @param {number} milliseconds @param {AbortSignal} signal @param {() => void} tick */
export function repeat(milliseconds, signal, tick) {
  const timer = setInterval(tick, milliseconds);
  signal.addEventListener("abort", () => clearInterval(timer));
}
