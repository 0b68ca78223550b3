// Asks an engine a question, and shows all that can come of it but the answer: progress, cancelling and refusals.

/** @param {string} lead @param {string} command */
function commandLine(lead, command) {
  return make("p", { class: "command quiet" }, lead, " ", make("code", {}, command));
}

class Outlet {
  /** Quicker work shows no progress, so that the page does not flicker. */
  static #QUIET_MS = 400;

  #engine = new Engine();
  #place;
  #timer = 0;

  /** @param {HTMLElement} place */
  constructor(place) {
    this.#place = place;
  }

  /**
   * @template T
   * @param {Fields} fields @returns {Promise<(T & Answer) | null | undefined>} null if it was refused or cancelled,
   *     and undefined if a newer question has taken its place
   */
  async ask(fields) {
    const bar = make("progress", { "aria-label": "Progress" });
    const words = make("span", {}, "Working…");
    let cancelled = false;
    const cancel = makeButton("Cancel", () => {
      cancelled = true;
      this.#engine.cancel();
    });
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#show("card busy", words, bar, cancel), Outlet.#QUIET_MS);
    const answer = await this.#engine.ask(fields, ({ unit, done, total }) => {
      if (total > 0) bar.value = done / total;
      words.textContent = `Working: ${done.toLocaleString("en")} ${unit}`;
    });
    if (!answer && !cancelled) return undefined;
    clearTimeout(this.#timer);
    if (!answer) {
      this.#show("card", make("p", { role: "status" }, "Cancelled."));
    } else if (answer.error) {
      this.refuse(answer.error, answer.command);
    } else {
      this.#place.replaceChildren();
      return /** @type {T & Answer} */ (answer);
    }
    return null;
  }

  /** @param {string} error @param {string} [command] */
  refuse(error, command) {
    const advice = command ? [commandLine("Bouton's command line goes further:", command)] : [];
    this.#show("card", make("p", { class: "error", role: "alert" }, error), ...advice);
  }

  /** Ends any work, and says nothing. */
  stop() {
    clearTimeout(this.#timer);
    this.#engine.cancel();
    this.#place.replaceChildren();
  }

  /** @param {string} style @param {...Node} content */
  #show(style, ...content) {
    this.#place.replaceChildren(make("div", { class: style }, ...content));
  }
}
