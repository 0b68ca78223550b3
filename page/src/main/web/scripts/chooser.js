// Turns clicks on a board into a move. The library says which clicks make each move; this only matches them.

/** @typedef {{changed?: string[], nimChanged?: string[]}} Changes */
/** @typedef {Changes & {move: string, words: string, clicks: string[]}} Gesture */

class Chooser {
  /** Up to this many moves that need a further click are also offered as buttons. */
  static #FEW = 3;

  #place = one("#board");
  #play;
  board = new BoardInput(this.#place, { point: (cell) => this.#point(cell), choose: (cell) => this.#choose(cell) });
  /** @type {Gesture[]} */
  #gestures = [];
  /** @type {string[]} the clicks so far */
  #clicks = [];
  /** @type {Map<string, Gesture[]>} the gestures that each cell can go on with */
  #onward = new Map();
  /** @type {Changes} what shows while nothing is pointed at */
  #resting = {};

  /** @param {(move: string) => void} play */
  constructor(play) {
    this.#play = play;
    one("#table").addEventListener("keydown", (event) => event.key === "Escape" && this.#clicks.length && this.#cancel());
  }

  /** @param {Gesture[]} gestures none, while it is not a person's turn */
  offer(gestures) {
    this.#gestures = gestures;
    this.#resting = {};
    this.#advance([], gestures);
  }

  /** Marks a hint or the computer's move. @param {Changes} changes */
  pointOut(changes) {
    this.#resting = changes;
    this.#preview(changes);
  }

  /** Clicks in different rows, as in Moore's Nim, may come in any order. @param {Gesture} gesture @param {number} made */
  static #nextClicks(gesture, made) {
    const rows = new Set(gesture.clicks.map((cell) => parseInt(cell)));
    return rows.size > 1 ? gesture.clicks : gesture.clicks.slice(made, made + 1);
  }

  /** @param {Gesture[]} gestures one for each move is kept */
  static #distinct(gestures) {
    return [...new Map(gestures.map((gesture) => [gesture.move, gesture])).values()];
  }

  /** The moves that so many clicks finish. @param {Gesture[]} gestures @param {number} clicks */
  static #finished(gestures, clicks) {
    return Chooser.#distinct(gestures.filter((gesture) => gesture.clicks.length === clicks));
  }

  /** @param {string[]} clicks @param {Gesture[]} candidates the gestures that begin with them */
  #advance(clicks, candidates) {
    const finished = Chooser.#finished(candidates, clicks.length);
    const longer = candidates.filter((gesture) => gesture.clicks.length > clicks.length);
    if (finished.length === 1 && !longer.length) {
      this.#play(finished[0].move);
      return;
    }
    this.#clicks = clicks;
    this.#onward = new Map();
    for (const gesture of longer) {
      const next = Chooser.#nextClicks(gesture, clicks.length);
      for (const cell of next.length > 1 ? next.filter((other) => !clicks.includes(other)) : next) {
        if (!this.#onward.has(cell)) this.#onward.set(cell, []);
        this.#onward.get(cell)?.push(gesture);
      }
    }
    if (clicks.length) this.#resting = finished[0] ?? {};
    markCells(this.#place, "chosen", clicks);
    markCells(this.#place, "next", clicks.length ? this.#onward.keys() : []);
    this.board.label((cell) => (this.#onward.has(cell) ? this.#effect(cell) : clicks.includes(cell) ? "chosen" : undefined));
    this.#offerButtons(finished.length && longer.length <= Chooser.#FEW ? [...finished, ...longer] : finished);
    this.#point();
    if (finished.length && !longer.length) one("#choices button").focus({ preventScroll: true });
  }

  /** @param {Gesture[]} gestures */
  #offerButtons(gestures) {
    const buttons = gestures.map((gesture) => {
      const button = makeButton(capitalised(gesture.words), () => this.#play(gesture.move));
      for (const type of ["pointerenter", "focus"]) button.addEventListener(type, () => this.#preview(gesture));
      return button;
    });
    one("#choices").replaceChildren(...buttons, ...(this.#clicks.length ? [makeButton("Cancel", () => this.#cancel())] : []));
  }

  #cancel() {
    this.offer(this.#gestures);
    this.board.focus();
  }

  /** @param {string} cell */
  #choose(cell) {
    const onward = this.#onward.get(cell);
    const again = this.#clicks.includes(cell);
    if (onward) {
      this.#advance([...this.#clicks, cell], onward);
    } else if (this.#clicks.length) {
      this.offer(this.#gestures);
      if (!again) this.#choose(cell);
    }
  }

  /** What a click on a cell would do, in words. @param {string} cell */
  #effect(cell) {
    const finished = Chooser.#finished(this.#onward.get(cell) ?? [], this.#clicks.length + 1);
    const more = finished.length > Chooser.#FEW ? ["another move"] : [];
    return [...finished.slice(0, Chooser.#FEW).map((gesture) => gesture.words), ...more].join(", or ") || "start a move here";
  }

  /** @param {string} [cell] */
  #point(cell = "") {
    const onward = this.#onward.get(cell);
    this.#preview(onward ? (Chooser.#finished(onward, this.#clicks.length + 1)[0] ?? { changed: [cell] }) : this.#resting);
    const buttons = one("#choices").childElementCount > 1;
    let tip = this.#gestures.length ? "Point at the board to see a move, and click or tap to make it." : "";
    if (buttons) tip = this.#onward.size ? "Choose a place with a dot, or:" : "Which move?";
    else if (this.#clicks.length) tip = "Now choose a place with a dot.";
    // While there are buttons the words stay still, or the buttons would move about.
    one("#tip").textContent = onward && !buttons ? `${capitalised(this.#effect(cell))}.` : tip;
  }

  /** @param {Changes} changes */
  #preview(changes) {
    markCells(this.#place, "changed", changes.changed);
    markCells(one("#nim-heaps"), "changed", changes.nimChanged);
  }
}
