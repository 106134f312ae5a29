// The shape of the table and the ending. The computer has placed and drawn every part of them.

import { image, span } from "./dom.js";

/** The drawings that the computer has sent, by number. @type {Map<number, () => Shapes>} */
const drawings = new Map();

/**
 * In the order in which they are read. The style sheet says what lies over what.
 *
 * @param {Picture & Stage} picture
 * @returns {Shapes}
 */
export function stageOf(picture) {
  if (picture.startsOver) drawings.clear();
  for (const [number, nodes] of Object.entries(picture.drawings)) {
    drawings.set(+number, () => nodes.map(drawn));
  }
  const buttons = picture.buttons.map(button);
  return [
    layer("ground", picture.ground),
    picture.note && note(picture),
    sentence(picture),
    // The focus waits here while there is nothing to press, just before the cards to pick from.
    { tag: "h1", id: "title", attributes: { tabindex: "-1" }, text: picture.title },
    list("middle", picture.middle),
    ...buttons.filter((each) => each.id === "main"),
    list("hand", picture.hand),
    ...buttons.filter((each) => each.id !== "main"),
    list("players", picture.players),
    list("you", picture.you),
    ...["openHands", "pictures", "toys"].map((id) => ({
      tag: "div",
      id,
      children: /** @type {Thing[]} */ (Reflect.get(picture, id) || []).map((each) =>
        thing(each, id === "toys"),
      ),
    })),
    layer("front", picture.front || []),
    layer("flights", picture.flights),
  ];
}

/**
 * The style sheet writes its text, so that a reader meets only the name of what it is on.
 *
 * @param {Drawn} node
 * @returns {Shape}
 */
function drawn(node) {
  const kind = node.is === "words" ? "words fits" : node.is;
  return {
    tag: node.src ? "img" : "span",
    attributes: { class: kind, src: node.src, alt: node.src && "", "data-text": node.text },
    style: node.style,
    motion: node.motion,
    drawing: drawings.get(node.drawing || 0),
    children: (node.parts || []).map(drawn),
  };
}

/**
 * @param {string | undefined} id
 * @param {Drawn[]} nodes
 * @returns {Shape}
 */
function layer(id, nodes) {
  const attributes = { class: "layer", "aria-hidden": "true" };
  return { tag: "span", id, attributes, children: nodes.map(drawn) };
}

/**
 * @param {string} id
 * @param {List | undefined} list
 * @returns {Shape | undefined}
 */
function list(id, list) {
  return (
    list && {
      tag: "ul",
      id,
      style: list.style,
      attributes: { role: "list", "aria-label": list.name, "data-invites": list.invites },
      children: list.things.map((each) => ({ tag: "li", children: [thing(each)] })),
    }
  );
}

/**
 * @param {Thing} thing
 * @param {boolean} [isOnlyForFingers]
 * @returns {Shape}
 */
function thing(thing, isOnlyForFingers) {
  return {
    tag: thing.sends ? "button" : "div",
    id: thing.id,
    control: thing,
    style: thing.style,
    attributes: {
      class: thing.canBeCarried ? "thing loose" : "thing",
      role: !thing.sends && thing.words !== "" && "img",
      "aria-label": thing.words || undefined,
      "aria-pressed": thing.isChosen,
      tabindex: isOnlyForFingers && "-1",
    },
    children: [layer(undefined, thing.parts)],
  };
}

/**
 * @param {Button} button
 * @returns {Shape}
 */
function button(button) {
  const { fontSize, ...box } = button.style || {};
  /** @type {Shape} */
  const label = {
    tag: "span",
    attributes: { class: "label fits" },
    style: { fontSize },
    children: [span("lines", button.words)],
  };
  const face = [image(button.icon, "icon"), button.shape !== "round" && label];
  return {
    tag: "button",
    id: button.id,
    control: button,
    style: box,
    attributes: { class: `tool ${button.shape}`, "aria-label": button.words },
    children: [{ tag: "span", attributes: { class: "face" }, children: face }],
  };
}

/**
 * @param {Picture & Stage} picture
 * @returns {Shape}
 */
function sentence({ sentence, caption }) {
  return {
    tag: "div",
    id: "sentence",
    control: sentence,
    style: sentence.style,
    children: [
      layer(undefined, sentence.parts),
      scroller(sentence.words, sentence.least, "caption", caption),
    ],
  };
}

/**
 * A tap closes it.
 *
 * @param {Picture & Stage} picture
 * @returns {Shape}
 */
function note({ note = "", noteStyle = {}, noteIcon = "" }) {
  const { fontSize, ...style } = noteStyle;
  const words = scroller({ fontSize }, parseFloat(fontSize) * 0.75, "note", note);
  const control = { sends: { type: "dismiss" } };
  return { tag: "div", id: "notice", control, style, children: [words, image(noteIcon, "close")] };
}

/**
 * @param {Style} style
 * @param {number} least
 * @param {string} id
 * @param {string} text
 * @returns {Shape}
 */
function scroller(style, least, id, text) {
  const attributes = { class: "scroller fits" };
  return { tag: "div", attributes, style, least, children: [{ tag: "p", id, text }] };
}
