// The addresses of a replay's step and of a published report.

import { BASE_URL } from "../api.js";

/** @param {string} match @param {number} step @param {Side | null} [role] */
export const linkToStep = (match, step, role) => `${BASE_URL}#${match}/replay/${step}${role ? `/${role}` : ""}`;

/** @param {string} id */
export const linkToReport = (id) => `${BASE_URL}#report/${id}`;
