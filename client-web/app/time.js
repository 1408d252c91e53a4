// Durations and dates.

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

/** A day in the player's own calendar, such as `30 Dec 2026`. @param {number} seconds Since 1970. */
export const formatDay = (seconds) => new Date(seconds * 1000).toLocaleDateString(undefined, { dateStyle: "medium" });

/** A moment in the player's own time, such as `Wed 30 Dec, 18:05`. @param {number} seconds Since 1970. */
export const formatMoment = (seconds) =>
  new Date(seconds * 1000).toLocaleString(undefined, {
    weekday: "short",
    day: "numeric",
    month: "short",
    hour: "numeric",
    minute: "2-digit",
  });
