// Controls that work by mouse, touch and keyboard. All but `handle` are the browser's own.

import { el, say, setAttributes } from "../page.js";
import { clamp, number, shape } from "./chart.js";

export const prefersStillness = matchMedia("(prefers-reduced-motion: reduce)").matches;

/** Lays out the controls below the panels, redraws on any input, and returns the status line. */
export function mount(figure, redraw, sliders, buttons) {
  const status = el("p", { class: "status", role: "status" });
  figure.append(status, el("div", { class: "sliders" }, ...sliders.map((slider) => slider.element)));
  figure.append(el("div", { class: "buttons" }, ...buttons.map((one) => one.element ?? one)));
  figure.addEventListener("input", redraw);
  return status;
}

export function slider(label, { min, max, step = 1, value, format = number }) {
  const input = el("input", { type: "range", min, max, step, value, "aria-label": say(label) });
  const shown = el("b");
  const refresh = () => (shown.textContent = input.ariaValueText = format(input.valueAsNumber));
  input.addEventListener("input", refresh);
  refresh();
  return {
    input,
    element: el("label", {}, el("span", {}, say(label), shown), input),
    get value() {
      return input.valueAsNumber;
    },
    set value(next) {
      input.value = next;
      input.dispatchEvent(new Event("input", { bubbles: true }));
    },
  };
}

export function tick(label, attributes = { type: "checkbox" }) {
  const input = el("input", attributes);
  return { input, element: el("label", { class: "button" }, input, say(label)) };
}

export function button(label, onclick) {
  return Object.assign(el("button", { class: "button" }, say(label)), { onclick });
}

/** A button that moves a slider to its end. `delay(value)` is how long each value is shown. */
export function player(control, delay) {
  const { input } = control;
  let timer;
  const stop = () => {
    timer = clearTimeout(timer);
    element.textContent = say("play");
  };
  const wait = () => {
    if (control.value >= Number(input.max)) return stop();
    timer = setTimeout(() => {
      control.value += Number(input.step);
      wait();
    }, delay(control.value));
  };
  const element = button("play", () => {
    if (timer) return stop();
    if (control.value >= Number(input.max)) control.value = input.min;
    element.textContent = say("pause");
    wait();
  });
  element.classList.add("main");
  input.addEventListener("input", ({ isTrusted }) => isTrusted && stop());
  return element;
}

/** A point to drag. `move` is given where to, and the function returned puts it somewhere. */
export function handle(chart, label, move) {
  const ring = [shape("circle", { r: 22, class: "reach" }), shape("circle", { r: 8 })];
  const attributes = { class: "handle", tabindex: 0, role: "slider", "aria-label": say(label) };
  const element = shape("g", attributes, ...ring);
  let place;
  element.onpointerdown = ({ pointerId }) => element.setPointerCapture(pointerId);
  element.onpointermove = (event) => element.hasPointerCapture(event.pointerId) && move(chart.under(event));
  // touch-action has no effect inside an SVG, and the rest of the chart should still scroll.
  element.addEventListener("touchstart", (event) => event.preventDefault(), { passive: false });
  element.onkeydown = (event) => {
    const way = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowDown: [0, -1], ArrowUp: [0, 1] }[event.key];
    if (!way) return;
    event.preventDefault();
    const nudge = ({ range }, i) => clamp(place[i] + (way[i] * (range[1] - range[0])) / 100, range);
    move([chart.across, chart.up].map(nudge));
  };
  chart.svg.append(element);
  return (point) => {
    place = point;
    setAttributes(element, {
      transform: `translate(${chart.x(point[0])} ${chart.y(point[1])})`,
      "aria-valuenow": point[1].toFixed(1),
      "aria-valuetext": point.map((value) => number(value, 1)).join("; "),
    });
  };
}
