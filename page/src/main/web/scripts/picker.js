// The choice of a game: a menu of the catalogue, and a field for a typed code or take set.

/** @typedef {{name: string, title: string, position: string, varies: boolean, heapwise: boolean}} GameEntry */

class Picker {
  #games;
  #menu = make("select", {});
  #field;
  #fieldLabel;

  /** @param {HTMLFormElement} form @param {GameEntry[]} games */
  constructor(form, games) {
    const place = one(".picker", form);
    this.#games = games.filter((game) => game.heapwise || !place.hasAttribute("data-heapwise"));
    this.#field = /** @type {HTMLInputElement} */ (one("input", place));
    this.#field.placeholder = "0.137 or take=1,3,4";
    this.#fieldLabel = make("label", { class: "wide" }, "Name, code or take set", this.#field);
    this.#menu.append(...this.#games.map((game) => new Option(game.title, game.name)), new Option("Type a code or take set…", ""));
    place.append(make("label", {}, "Game", this.#menu), this.#fieldLabel);
    // The form's own listener hears the same event later, and finds the fields ready.
    this.#menu.addEventListener("input", (event) => event.stopPropagation());
    this.#menu.addEventListener("change", (event) => this.#pick(form, event));
    this.#field.addEventListener("input", () => (this.#menu.value = this.#entry()?.name ?? ""));
  }

  /** Follows the field, after a link has filled it. */
  update() {
    this.#field.value ||= "nim";
    const entry = this.#entry();
    this.#menu.value = entry?.name ?? "";
    this.#fieldLabel.hidden = entry !== undefined && !entry.varies;
  }

  #entry() {
    return this.#games.find((game) => game.name === this.#field.value);
  }

  /** @param {HTMLFormElement} form @param {Event} event */
  #pick(form, event) {
    if (!this.#menu.value) {
      event.stopPropagation();
      this.#fieldLabel.hidden = false;
      return;
    }
    this.#field.value = this.#menu.value;
    this.update();
    const position = form.elements.namedItem("position");
    if (position instanceof HTMLInputElement) position.value = this.#entry()?.position ?? "";
  }
}
