// What the page keeps over a reload. A browser may refuse to keep anything.

/**
 * @param {"localStorage" | "sessionStorage"} store
 * @param {string} name
 */
export function recall(store, name) {
  try {
    return globalThis[store].getItem(name) || "";
  } catch {
    return "";
  }
}

/**
 * @param {"localStorage" | "sessionStorage"} store
 * @param {string} name
 * @param {string} value
 */
export function keep(store, name, value) {
  try {
    globalThis[store].setItem(name, value);
  } catch {
    // The page works without it, and only asks to join again.
  }
}

/** A random name, by which the table tells this browser from another with the same link. */
export function deviceName() {
  const bytes = [...crypto.getRandomValues(new Uint8Array(8))];
  const fresh = bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("");
  const name = recall("localStorage", "device") || fresh;
  keep("localStorage", "device", name);
  return name;
}
