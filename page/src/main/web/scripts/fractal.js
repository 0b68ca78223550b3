// Points in a cube, which can be turned by dragging or with two sliders.

class Fractal {
  element;
  #canvas = make("canvas", { role: "img", "aria-label": "The positions as points in a cube. The CSV file lists them." });
  #turn = make("input", { type: "range", min: "-180", max: "180", value: "-24" });
  #tilt = make("input", { type: "range", min: "-90", max: "90", value: "16" });
  #points;
  #side;
  #frame = 0;

  /** @param {string[]} points each is three numbers from 0 to side @param {number} side */
  constructor(points, side) {
    this.#side = Math.max(1, side);
    this.#points = points.map((point) => point.split(" ").map((n) => Number(n) / this.#side));
    const sliders = make("div", { class: "fields" }, make("label", {}, "Turn", this.#turn), make("label", {}, "Tilt", this.#tilt));
    this.element = make("div", { class: "fractal" }, this.#canvas, sliders);
    sliders.addEventListener("input", () => this.#redraw());
    this.#canvas.addEventListener("pointerdown", (event) => this.#canvas.setPointerCapture(event.pointerId));
    this.#canvas.addEventListener("pointermove", (event) => {
      if (!event.buttons) return;
      this.#turn.valueAsNumber = ((this.#turn.valueAsNumber + event.movementX + 540) % 360) - 180;
      this.#tilt.valueAsNumber += event.movementY;
      this.#redraw();
    });
    new ResizeObserver(() => this.#redraw()).observe(this.#canvas);
  }

  #redraw() {
    cancelAnimationFrame(this.#frame);
    this.#frame = requestAnimationFrame(() => this.#draw());
  }

  /** The colours are middle tones that show on light and on dark, so a change of theme needs no redrawing. */
  #draw() {
    const size = Math.round(this.#canvas.clientWidth * devicePixelRatio);
    const pen = this.#canvas.getContext("2d");
    if (!pen || !size) return;
    this.#canvas.width = this.#canvas.height = size;
    const [turn, tilt] = [this.#turn, this.#tilt].map((slider) => (slider.valueAsNumber * Math.PI) / 180);
    const scale = size * 0.57;
    /** @param {number[]} point */
    const project = ([a, b, c]) => {
      const across = (a - 0.5) * Math.cos(turn) - (b - 0.5) * Math.sin(turn);
      const away = (a - 0.5) * Math.sin(turn) + (b - 0.5) * Math.cos(turn);
      const up = (c - 0.5) * Math.cos(tilt) + away * Math.sin(tilt);
      return { x: size / 2 + across * scale, y: size / 2 - up * scale, depth: away * Math.cos(tilt) - (c - 0.5) * Math.sin(tilt) };
    };
    pen.strokeStyle = "#8888";
    pen.lineWidth = devicePixelRatio;
    for (const [p, q] of [[0, 0], [0, 1], [1, 0], [1, 1]]) {
      for (const edge of [[[0, p, q], [1, p, q]], [[p, 0, q], [p, 1, q]], [[p, q, 0], [p, q, 1]]]) {
        pen.beginPath();
        for (const { x, y } of edge.map(project)) pen.lineTo(x, y);
        pen.stroke();
      }
    }
    const radius = Math.min(size / 40, Math.max(devicePixelRatio * 0.7, (0.45 * scale) / this.#side));
    for (const { x, y, depth } of this.#points.map(project).sort((p, q) => q.depth - p.depth)) {
      // From amber near the eye to blue far from it.
      const far = Math.min(1, Math.max(0, 0.5 + depth * 0.85));
      pen.fillStyle = `rgb(${Math.round(240 - 215 * far)} ${Math.round(150 - 50 * far)} ${Math.round(20 + 170 * far)})`;
      pen.beginPath();
      pen.arc(x, y, radius, 0, 2 * Math.PI);
      pen.fill();
    }
  }
}
