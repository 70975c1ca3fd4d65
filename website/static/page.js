// What every script on a page uses: the page's data, its sentences, and making elements.

export const page = JSON.parse(document.getElementById("page-data").textContent);

/** A sentence of `website/labels.py` or of a figure, in the page's language, with its {fields} filled in. */
export function say(label, fields = {}) {
  return page.labels[label].replace(/\{(\w+)\}/g, (_, name) => fields[name]);
}

export function setAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}

/** Children that are strings become text, never markup. Empty ones are left out. */
export function el(tag, attributes = {}, ...children) {
  const element = setAttributes(document.createElement(tag), attributes);
  element.append(...children.filter(Boolean));
  return element;
}
