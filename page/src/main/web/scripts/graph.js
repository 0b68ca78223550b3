// The graph of a sequence. Only the drawing is in floating point: tables and files keep every digit.

/** @param {string} tag @param {Record<string, string | number>} attributes @param {string} [text] */
function makeSvg(tag, attributes, text = "") {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.textContent = text;
  return element;
}

/** Round whole numbers from low to high, at most about so many. @param {number} low @param {number} high @param {number} most */
function ticksBetween(low, high, most) {
  const rough = Math.max(1, (high - low) / most);
  const step = [1, 2, 5, 10].map((k) => k * 10 ** Math.floor(Math.log10(rough))).find((size) => size >= rough) ?? 1;
  const first = Math.ceil(low / step);
  return Array.from({ length: Math.floor(high / step) - first + 1 }, (_, i) => (first + i) * step);
}

/** A tick's label, for a value of which so many last digits were dropped. @param {number} value @param {number} dropped */
function tickLabel(value, dropped) {
  if (value === 0 || (value < 1e7 && !dropped)) return value.toLocaleString("en");
  const [digits, power] = value.toExponential().split("e");
  return `${digits}e${Number(power) + dropped}`;
}

/** @param {string} variable @param {string} first the first index @param {string[]} terms */
function makeGraph(variable, first, terms) {
  const EXACT_DIGITS = 14;
  const dropped = Math.max(0, terms.reduce((most, term) => Math.max(most, term.length), 0) - EXACT_DIGITS);
  const values = terms.map((term) => Number(term.slice(0, Math.max(0, term.length - dropped))));
  const top = values.reduce((most, value) => Math.max(most, value), 1);
  // Long indices would not fit under the axis, so they count from the first.
  const start = first.length < 7 ? Number(first) : 0;
  const axis = first.length < 7 ? variable : `${variable}, counted from the first`;
  const place = make("div", { class: "graph", role: "img", "aria-label": `A graph of the ${terms.length} terms. The table below gives them.` });

  new ResizeObserver(() => {
    const { clientWidth: width, clientHeight: height } = place;
    if (!width) return;
    const em = parseFloat(getComputedStyle(place).fontSize);
    const levels = ticksBetween(0, top, 6);
    const left = em * (1 + 0.5 * Math.max(...levels.map((level) => tickLabel(level, dropped).length)));
    /** @param {number} index */
    const x = (index) => Math.round(left + ((width - left - 1.5 * em) * index) / Math.max(1, terms.length - 1));
    /** @param {number} value */
    const y = (value) => Math.round(0.6 * em + (height - 3.2 * em) * (1 - value / top));
    const svg = makeSvg("svg", { "aria-hidden": "true" });
    for (const level of levels) {
      svg.append(
        makeSvg("path", { class: "grid", d: `M${left} ${y(level)}H${x(Math.max(1, terms.length - 1))}` }),
        makeSvg("text", { x: left - em / 2, y: y(level) + em / 4, "text-anchor": "end" }, tickLabel(level, dropped)),
      );
    }
    for (const index of ticksBetween(start, start + terms.length - 1, width / (5 * em))) {
      svg.append(makeSvg("text", { x: x(index - start), y: height - 1.4 * em, "text-anchor": "middle" }, String(index)));
    }
    const dots = [...new Set(values.map((value, index) => `M${x(index)} ${y(value)}h0`))].join("");
    const size = Math.max(0.15 * em, Math.min(0.5 * em, (1.2 * width) / terms.length));
    svg.append(
      makeSvg("text", { x: (left + width) / 2, y: height - 0.3 * em, "text-anchor": "middle" }, axis),
      makeSvg("path", { class: "dots", d: dots, "stroke-width": size }),
    );
    place.replaceChildren(svg);
  }).observe(place);
  return place;
}
