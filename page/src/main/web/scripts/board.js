// Makes the library's drawing of a board respond to a pointer and to the keyboard. A cell is named "row,column".

/** Gives a class to the named cells of a drawing, and takes it from the others.
 * @param {HTMLElement} place @param {string} style @param {Iterable<string>} [names] */
function markCells(place, style, names = []) {
  const marked = new Set(names);
  every(".board-row", place).forEach((row, r) =>
    every(".cell", row).forEach((cell, c) => cell.classList.toggle(style, marked.has(`${r},${c}`))),
  );
}

class BoardInput {
  #place;
  /** @type {HTMLElement[][]} the rows that have cells to point at */
  #rows = [];
  /** Where the keyboard is, which outlasts a redrawing. */
  #at = { row: 0, column: 0 };
  #widest = 0;

  /**
   * @param {HTMLElement} place
   * @param {{point: (cell?: string) => void, choose: (cell: string) => void}} listener
   */
  constructor(place, listener) {
    this.#place = place;
    /** @param {Event} event */
    const cellOf = (event) => /** @type {HTMLElement | null} */ (/** @type {Element} */ (event.target).closest("[data-cell]"))?.dataset.cell;
    // A finger cannot point without choosing, and its mark would stay behind.
    place.addEventListener("pointerover", (event) => event.pointerType !== "touch" && listener.point(cellOf(event)));
    place.addEventListener("pointerleave", (event) => event.pointerType !== "touch" && listener.point());
    place.addEventListener("focusin", (event) => {
      const [row, column] = (cellOf(event) ?? "0,0").split(",").map(Number);
      this.#at = { row, column };
      this.#setTabStop();
      if (/** @type {Element} */ (event.target).matches(":focus-visible")) listener.point(cellOf(event));
    });
    place.addEventListener("focusout", () => listener.point());
    place.addEventListener("click", (event) => {
      const cell = cellOf(event);
      if (cell) listener.choose(cell);
    });
    place.addEventListener("keydown", (event) => this.#key(event));
  }

  /** Lets the next drawing choose its own scale. Within a game, cells keep their size. */
  reset() {
    this.#widest = 0;
    this.#at = { row: 0, column: 0 };
  }

  /** @param {string} html @param {boolean} playable whether its cells can be chosen, now or on a later turn */
  draw(html, playable) {
    setDocument(this.#place, html);
    const board = one(".board", this.#place);
    const rows = every(".board-row", board);
    this.#widest = Math.max(this.#widest, Number(board.style.getPropertyValue("--columns")));
    board.style.setProperty("--columns", String(this.#widest));
    this.#place.style.setProperty("--rows", String(Math.max(1, rows.length)));
    this.#rows = playable ? rows.map((row, r) => this.#makeButtons(row, r)).filter((cells) => cells.length) : [];
    if (playable) board.removeAttribute("tabindex");
    this.#setTabStop();
  }

  /** Shows a position that is too large to draw. @param {string} words */
  describe(words) {
    this.#place.replaceChildren(make("p", {}, words));
    this.#rows = [];
  }

  /** @param {(cell: string) => string | undefined} effect what choosing a cell does, if it can be chosen */
  label(effect) {
    for (const cell of this.#rows.flat()) {
      const words = effect(cell.dataset.cell ?? "");
      cell.setAttribute("aria-disabled", String(words === undefined));
      cell.setAttribute("aria-label", cell.dataset.name + (words ? `: ${words}` : ""));
    }
  }

  /** Returns whether there was a cell to take the focus. */
  focus() {
    this.#nearest()?.focus({ preventScroll: true });
    return this.#rows.length > 0;
  }

  /** @param {HTMLElement} row @param {number} r */
  #makeButtons(row, r) {
    row.setAttribute("role", "group");
    const cells = every(".cell", row);
    const blanks = every(".blank", row).length;
    cells.slice(blanks).forEach((cell, i) => {
      cell.setAttribute("role", "button");
      cell.dataset.cell = `${r},${blanks + i}`;
      cell.dataset.name = [one(".board-label", row).textContent, BoardInput.#name(cell, i + 1)].filter(Boolean).join(", ");
    });
    return cells.slice(blanks);
  }

  /** @param {HTMLElement} cell @param {number} place */
  static #name(cell, place) {
    const label = cell.querySelector(".cell-label")?.textContent ?? place;
    const kind = ["heads", "tails", "white", "black"].find((name) => cell.classList.contains(name));
    const coin = cell.querySelector(".piece:last-child");
    if (cell.matches(".bean")) return `counter ${place}`;
    if (cell.matches(".off")) return "off the board";
    return `square ${label}, ${kind ?? (coin ? (coin.textContent ? `${coin.textContent} coins` : "1 coin") : "empty")}`;
  }

  #nearest() {
    /** @param {HTMLElement} cell */
    const spot = (cell) => (cell.dataset.cell ?? "").split(",").map(Number);
    const row = this.#rows.find((cells) => spot(cells[0])[0] >= this.#at.row) ?? this.#rows.at(-1);
    return row?.find((cell) => spot(cell)[1] >= this.#at.column) ?? row?.at(-1);
  }

  /** The board is one stop for the Tab key. */
  #setTabStop() {
    const stop = this.#nearest();
    for (const cell of this.#rows.flat()) cell.tabIndex = cell === stop ? 0 : -1;
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const cell = /** @type {HTMLElement} */ (event.target);
    const r = this.#rows.findIndex((row) => row.includes(cell));
    if (r < 0 || event.altKey || event.ctrlKey || event.metaKey) return;
    const row = this.#rows[r];
    const c = row.indexOf(cell);
    /** @param {HTMLElement[] | undefined} other */
    const across = (other) => other?.[Math.min(c, other.length - 1)];
    /** @type {Record<string, HTMLElement | undefined>} */
    const targets = {
      ArrowLeft: row[c - 1],
      ArrowRight: row[c + 1],
      ArrowUp: across(this.#rows[r - 1]),
      ArrowDown: across(this.#rows[r + 1]),
      Home: row[0],
      End: row.at(-1),
    };
    if (event.key === "Enter" || event.key === " ") cell.click();
    else if (event.key in targets) targets[event.key]?.focus();
    else return;
    event.preventDefault();
  }
}
