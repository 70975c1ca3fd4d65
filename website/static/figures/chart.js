// Drawing in SVG. A panel is as wide as a phone, and two sit side by side on a larger screen.

import { el, say, setAttributes } from "../page.js";

export const WIDTH = 340;
const MARGIN = { left: 57, right: 10, top: 10, bottom: 38 };

export const clamp = (value, [low, high]) => Math.min(high, Math.max(low, value));

export function number(value, digits = 0) {
  const style = { minimumFractionDigits: digits, maximumFractionDigits: digits };
  // Every page keeps Python's decimal point, and outside English a comma would be taken for one.
  const useGrouping = document.documentElement.lang === "en";
  return value.toLocaleString("en", { ...style, useGrouping }).replace("-", "−");
}

export function shape(tag, attributes = {}, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  element.append(...children.filter(Boolean));
  return setAttributes(element, attributes);
}

export const text = (x, y, words, anchor = "middle") =>
  shape("text", { x, y, "text-anchor": anchor }, words);

/** `legend` maps a label to the classes of the mark that it explains. */
export function panel(figure, name, { height = 260, width = WIDTH, legend = {} } = {}) {
  const svg = shape("svg", { viewBox: `0 0 ${width} ${height}`, role: "group", "aria-label": name });
  const keys = Object.entries(legend).map(([label, kind]) => el("span", { class: kind }, say(label)));
  const classes = width > WIDTH ? "panel whole" : "panel";
  figure.append(el("div", { class: classes }, el("p", { class: "legend" }, ...keys), svg));
  return svg;
}

function roundTicks([low, high], most) {
  const power = 10 ** Math.floor(Math.log10((high - low) / most));
  const step = [1, 2, 5, 10].map((n) => n * power).find((size) => (high - low) / size <= most);
  const first = Math.ceil(low / step);
  return Array.from({ length: Math.floor(high / step) - first + 1 }, (_, i) => (first + i) * step);
}

/** An axis has a `label` and a `range`, and may have `ticks` and a `format` for them. */
export class Chart {
  constructor(figure, across, up, { height = 260, width = WIDTH, legend } = {}) {
    Object.assign(this, { across, up });
    this.svg = panel(figure, `${say(up.label)}, ${say(across.label)}`, { height, width, legend });
    const { left: x, top: y, right, bottom } = MARGIN;
    this.box = { x, y, width: width - x - right, height: height - y - bottom };
    this.axes = shape("g", { class: "axes" });
    this.marks = shape("svg", { ...this.box, viewBox: Object.values(this.box).join(" ") });
    this.svg.append(this.axes, this.marks);
    this.#drawAxes();
  }

  x(value) {
    const [low, high] = this.across.range;
    return this.box.x + ((value - low) / (high - low)) * this.box.width;
  }

  y(value) {
    const [low, high] = this.up.range;
    return this.box.y + ((high - value) / (high - low)) * this.box.height;
  }

  /** The point of the data under a pointer, kept inside the axes. */
  under({ clientX, clientY }) {
    const point = new DOMPoint(clientX, clientY).matrixTransform(this.svg.getScreenCTM().inverse());
    const invert = (pixel, zero, one, { range }) => clamp((pixel - zero) / (one - zero), range);
    return [
      invert(point.x, this.x(0), this.x(1), this.across),
      invert(point.y, this.y(0), this.y(1), this.up),
    ];
  }

  rescale(top) {
    this.up.range = [this.up.range[0], top];
    this.#drawAxes();
  }

  draw(...marks) {
    this.marks.replaceChildren(...marks.flat().filter(Boolean));
  }

  line(points, kind) {
    const pixel = (value) => clamp(value, [-1e5, 1e5]).toFixed(1);
    const pixels = points.map(([x, y]) => `${pixel(this.x(x))},${pixel(this.y(y))}`);
    return shape("polyline", { points: pixels.join(" "), class: `stroke ${kind}` });
  }

  curve(f, kind, samples = 240) {
    const [low, high] = this.across.range;
    const xs = Array.from({ length: samples + 1 }, (_, i) => low + ((high - low) * i) / samples);
    return this.line(xs.map((x) => [x, f(x)]), kind);
  }

  level(value, kind) {
    return this.curve(() => value, kind, 1);
  }

  dot([x, y], kind, r = 3) {
    return shape("circle", { cx: this.x(x), cy: this.y(y), r, class: `dot ${kind}` });
  }

  #drawAxes() {
    const { across, up, box } = this;
    const bottom = box.y + box.height;
    const ticks = (axis, most, draw) =>
      (axis.ticks ?? roundTicks(axis.range, most)).flatMap((v) => draw(v, (axis.format ?? number)(v)));
    const rule = (x1, y1, x2, y2) => shape("line", { x1, y1, x2, y2 });
    const upright = { transform: "rotate(-90)", class: "label" };
    this.axes.replaceChildren(
      rule(box.x, bottom, box.x + box.width, bottom),
      ...ticks(across, 6, (v, label) => [
        rule(this.x(v), bottom, this.x(v), bottom + 4),
        text(this.x(v), bottom + 16, label),
      ]),
      ...ticks(up, 6, (v, label) => [
        rule(box.x, this.y(v), box.x + box.width, this.y(v)),
        text(box.x - 5, this.y(v) + 4, label, "end"),
      ]),
      setAttributes(text(box.x + box.width / 2, bottom + 33, say(across.label)), { class: "label" }),
      setAttributes(text(-box.y - box.height / 2, 11, say(up.label)), upright),
    );
  }
}
