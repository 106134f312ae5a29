// The shape of a screen that has no cards: joining, waiting, and the panels.

import { image, span } from "./dom.js";

/**
 * @param {Picture} picture
 * @returns {Shapes}
 */
export function screenOf(picture) {
  const { art, isPanel, buttons = [], sections = [], settings = [] } = picture;
  const heading = isPanel ? picture.caption : picture.title;
  return [
    art && { tag: "div", id: "art", children: [image(art, "portrait")] },
    !isPanel && {
      tag: "div",
      id: "message",
      children: [
        { tag: "p", id: "caption", text: picture.caption },
        picture.note && { tag: "p", id: "note", text: picture.note },
      ],
    },
    { tag: "h1", id: "title", attributes: { tabindex: "-1" }, text: heading },
    picture.field && field(picture.field),
    ...buttons.map((each) => button(each, picture.screen === "welcome" && each.id === "main")),
    ...sections.map(section),
    ...settings.map((group, place) => setting(group.name, group.choices, place)),
  ];
}

/**
 * @param {Button} button
 * @param {boolean} isTheWayIn A reader starts on it, and must hear whose seat this is.
 * @returns {Shape}
 */
function button(button, isTheWayIn) {
  return {
    tag: "button",
    id: button.id,
    control: button,
    attributes: { class: "choice", "aria-describedby": isTheWayIn && "caption" },
    children: [image(button.icon, "icon"), span("name", button.words)],
  };
}

/**
 * @param {{title: string, lines: string[]}} section
 * @returns {Shape}
 */
function section({ title, lines }) {
  return {
    tag: "section",
    children: [
      title && { tag: "h2", text: title },
      { tag: "ul", children: lines.map((text) => ({ tag: "li", text })) },
    ],
  };
}

/**
 * @param {string} name
 * @returns {Shape}
 */
function field(name) {
  const attributes = { inputmode: "numeric", autocomplete: "off", maxlength: "20" };
  return {
    tag: "label",
    id: "field",
    children: [span("name", name), { tag: "input", id: "code", attributes }],
  };
}

/**
 * @param {string} name
 * @param {Choice[]} choices
 * @param {number} place
 * @returns {Shape}
 */
function setting(name, choices, place) {
  /** @type {(choice: Choice) => Shape} */
  const radio = (choice) => ({
    tag: "label",
    attributes: { lang: choice.language },
    children: [
      {
        tag: "input",
        control: choice,
        attributes: { type: "radio", name: `setting-${place}`, checked: choice.chosen },
      },
      span("name", choice.words),
    ],
  });
  return {
    tag: "fieldset",
    id: `setting-${place}`,
    children: [{ tag: "legend", text: name }, ...choices.map(radio)],
  };
}
