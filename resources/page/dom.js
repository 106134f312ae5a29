// Brings the page in line with a description of it. An element lasts for as long as its key does,
// so the focus and a screen reader's place stay where they are. Words are only ever text.

/** @type {WeakMap<Element, Shape>} */
const shapes = new WeakMap();
/** @type {WeakMap<Element, Animation>} */
const animations = new WeakMap();
const lessMotion = matchMedia("(prefers-reduced-motion: reduce)");
/** @type {Shape} */
const NOTHING = { tag: "" };

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {Element | null} element */
export const shapeOf = (element) => (element && shapes.get(element)) || NOTHING;

/**
 * @param {Element} parent
 * @param {Shapes} wanted
 */
export function fill(parent, wanted) {
  const present = /** @type {Shape[]} */ (wanted.filter(Boolean));
  const keys = present.map((shape, place) => `${shape.tag} ${shape.id || shape.key || place}`);
  const kept = new Map();
  for (const child of [...parent.children]) {
    const key = shapeOf(child).placedAs || "";
    if (keys.includes(key)) kept.set(key, child);
    else child.remove();
  }
  present.forEach((shape, place) => {
    shape.placedAs = keys[place];
    const element = kept.get(keys[place]) || document.createElement(shape.tag);
    if (parent.children[place] !== element) parent.insertBefore(element, parent.children[place]);
    dress(element, shape);
  });
}

/**
 * @param {HTMLElement} element
 * @param {Shape} shape
 */
function dress(element, shape) {
  const before = shapeOf(element);
  shapes.set(element, shape);
  if (shape.id !== before.id) element.id = shape.id || "";
  changes(before.attributes, shape.attributes, (name, value) => {
    if (value) element.setAttribute(name, `${value}`);
    else if (value === "") element.setAttribute(name, "");
    else element.removeAttribute(name);
  });
  changes(before.style, shape.style, (name, value) =>
    Reflect.set(element.style, name, value || ""),
  );
  move(element, before.motion, shape.motion);
  if (shape.drawing) {
    if (shape.drawing !== before.drawing) fill(element, shape.drawing());
  } else if (shape.children) fill(element, shape.children);
  else if (element.textContent !== (shape.text || "") || element.firstElementChild) {
    element.textContent = shape.text || "";
  }
}

/**
 * @template T
 * @param {Record<string, T> | undefined} before
 * @param {Record<string, T> | undefined} now
 * @param {(name: string, value: T | undefined) => void} change
 */
function changes(before = {}, now = {}, change) {
  for (const name in before) if (!(name in now)) change(name, undefined);
  for (const name in now) if (now[name] !== before[name]) change(name, now[name]);
}

/**
 * Safari before 13.1 cannot animate, and shows each thing where it ends.
 *
 * @param {HTMLElement} element
 * @param {Motion | undefined} before
 * @param {Motion | undefined} motion
 */
function move(element, before, motion) {
  if ((before && before.name) === (motion && motion.name)) return;
  const last = animations.get(element);
  if (last) last.cancel();
  if (!motion || lessMotion.matches || !element.animate) return;
  const { ms: duration, delay, times: iterations, easing } = motion;
  animations.set(element, element.animate(motion.frames, { duration, delay, iterations, easing }));
}

/**
 * @param {string} path
 * @param {string} kind
 * @returns {Shape}
 */
export function image(path, kind) {
  return { tag: "img", key: kind, attributes: { src: path, alt: "", class: kind } };
}

/**
 * @param {string} kind
 * @param {string} text
 * @returns {Shape}
 */
export function span(kind, text) {
  return { tag: "span", key: kind, attributes: { class: kind }, text };
}
