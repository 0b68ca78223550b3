// The Play view. A game is its start and its list of moves, which the library replays for each question.

/**
 * @typedef {{title: string, rule: string, syntax: string, position: string, description: string, toMove: number,
 *     problem: string, history: {move: string, words: string}[], winner?: number, board?: string, nim?: string,
 *     gestures: Gesture[]}} MatchState
 */

class PlayView {
  form = /** @type {HTMLFormElement} */ (one("#play-form"));
  #outlet = new Outlet(one("#play-outlet"));
  /** The strategy has a worker of its own, since a misère search may take much longer than a move. */
  #strategy = new Outlet(one("#strategy-outlet"));
  #chooser = new Chooser((move) => this.#play(move));
  #typed = /** @type {HTMLInputElement} */ (one("#move"));
  /** @type {Fields} the game in progress; the form may hold something that is half typed */
  #fields = {};
  /** @type {MatchState | null} null while a new state is awaited */
  #state = null;
  #timer = 0;
  #boardHadFocus = false;

  constructor() {
    /** @type {HTMLDetailsElement} */ (one("#play-setup")).open = matchMedia("(min-width: 48rem)").matches;
    this.form.addEventListener("submit", () => this.#edited());
    one("#play").addEventListener("change", (event) => event.target !== this.#typed && this.#edited());
    one("#random").addEventListener("click", () => this.#begin({ ...readForm(this.form), position: "", moves: "" }));
    one("#restart").addEventListener("click", () => this.#setMoves([]));
    one("#undo").addEventListener("click", () => this.#undo());
    one("#ask-hint").addEventListener("click", () => this.#hint());
    one("#move-form").addEventListener("submit", () => this.#playTyped());
  }

  open() {
    this.#begin(readForm(this.form));
  }

  close() {
    clearTimeout(this.#timer);
    this.#outlet.stop();
    this.#strategy.stop();
  }

  /** A change of game starts again. A change of players or of what is shown keeps the moves. */
  #edited() {
    const fields = readForm(this.form);
    const same = ["game", "position", "misere"].every((name) => fields[name] === this.#fields[name]);
    if (!same) {
      this.#begin({ ...fields, moves: "" });
      return;
    }
    this.#fields = { ...fields, moves: fields.first === this.#fields.first ? this.#fields.moves : "" };
    this.#refresh();
  }

  /** @param {Fields} fields an empty position stands for a random one */
  async #begin(fields) {
    this.#fields = fields;
    this.#chooser.board.reset();
    if (!fields.position) {
      this.#suspend();
      const random = await this.#outlet.ask({ ...fields, ask: "random", seed: newSeed() });
      if (random === null) this.#fail();
      if (!random) return;
      fields.position = /** @type {HTMLInputElement} */ (one("[name=position]", this.form)).value = random.position;
    }
    this.#refresh();
  }

  #moves() {
    return this.#fields.moves ? this.#fields.moves.split(";") : [];
  }

  /** @param {string[]} moves */
  #setMoves(moves) {
    this.#fields.moves = moves.join(";");
    this.#refresh();
  }

  /** @param {string} move */
  #play(move) {
    this.#setMoves([...this.#moves(), move]);
  }

  /** @param {number} player */
  #isComputer(player) {
    return this.#fields.opponent !== "person" && player === (this.#fields.first === "computer" ? 0 : 1);
  }

  #isPersonsTurn() {
    return this.#state !== null && this.#state.winner === undefined && !this.#isComputer(this.#state.toMove);
  }

  /** The index of the last move that a person made, or -1. Undo takes the computer's reply back with it. */
  #lastOwnMove() {
    return this.#moves().findLastIndex((_, index) => !this.#isComputer(index % 2));
  }

  #undo() {
    if (this.#lastOwnMove() >= 0) this.#setMoves(this.#moves().slice(0, this.#lastOwnMove()));
  }

  /** @param {string} ask @param {Fields} [more] */
  #question(ask, more) {
    return { ...this.#fields, ask, now: this.#state?.position ?? this.#fields.position, ...more };
  }

  /** Takes no input until the next state has come. */
  #suspend() {
    clearTimeout(this.#timer);
    this.#boardHadFocus = one("#board").matches(":focus-within") || one("#choices").matches(":focus-within");
    this.#state = null;
    this.#chooser.offer([]);
    one("#hint").textContent = "";
    setMessage(one("#move-problem"));
  }

  #fail() {
    one("#stage").hidden = true;
    /** @type {HTMLDetailsElement} */ (one("#play-setup")).open = true;
    writeLink("play", this.#fields);
  }

  async #refresh() {
    this.#suspend();
    /** @type {MatchState | null | undefined} */
    const state = await this.#outlet.ask(this.#question("state"));
    if (state === null) this.#fail();
    if (!state) return;
    this.#state = state;
    this.#fields.moves = state.history.map(({ move }) => move).join(";");
    writeLink("play", this.#fields);
    if (state.problem) setMessage(one("#link-problem"), state.problem);
    this.#showBoard(state);
    this.#showWords(state);
    this.#showStrategy();
    if (state.winner === undefined && this.#isComputer(state.toMove)) this.#reply();
  }

  /** @param {MatchState} state */
  #showBoard(state) {
    const board = this.#chooser.board;
    const disguised = this.#fields.game !== "nim" || this.#fields.position.includes(":");
    one("#stage").hidden = false;
    one("#nim-option").hidden = !disguised;
    one("#nim-card").hidden = !disguised || !state.nim;
    setDocument(one("#nim-heaps"), state.nim);
    if (state.board) board.draw(state.board, state.gestures.length > 0);
    else board.describe(state.description);
    this.#chooser.offer(this.#isPersonsTurn() ? state.gestures : []);
    if (!state.gestures.length && state.winner === undefined) /** @type {HTMLDetailsElement} */ (one("#typing")).open = true;
    if (this.#boardHadFocus && !board.focus()) one("#restart").focus({ preventScroll: true });
  }

  /** @param {number} player */
  #name(player) {
    const name = this.#fields.opponent === "person" ? `Player ${player + 1}` : this.#isComputer(player) ? "The computer" : "You";
    return one("#board").querySelector(".white") ? `${name} (${player ? "Black" : "White"})` : name;
  }

  /** @param {MatchState} state */
  #showWords(state) {
    const over = state.winner !== undefined;
    const name = this.#name(state.winner ?? state.toMove);
    const you = name.startsWith("You");
    const now = over ? name + (you ? " win!" : " wins.") : you ? `Your move${name.slice(3)}.` : `${name} is to move.`;
    const lines = state.history.map(({ words }, index) => `${this.#name(index % 2)}: ${words}.`);
    one("#play-title").textContent = state.title;
    one("#play-rule").textContent = state.rule;
    one("#syntax").textContent = state.syntax;
    one("#turn").replaceChildren(make("strong", {}, now), " ", make("span", { class: "quiet" }, lines.at(-1) ?? (over ? "There is no move." : "")));
    one("#turn").className = over ? "over" : this.#isPersonsTurn() ? "person" : "computer";
    one("#history").replaceChildren(...lines.map((line) => make("li", {}, line)));
    one("#undo").setAttribute("aria-disabled", String(this.#lastOwnMove() < 0));
    one("#ask-hint").setAttribute("aria-disabled", String(!this.#isPersonsTurn()));
    one("#restart").classList.toggle("primary", over);
    /** @type {HTMLSelectElement} */ (one("[name=first]", this.form)).disabled = this.#fields.opponent === "person";
  }

  async #showStrategy() {
    one("#strategy-card").hidden = !this.#fields.strategy;
    one("#strategy").classList.add("stale");
    if (!this.#fields.strategy) this.#strategy.stop();
    /** @type {{html: string, working?: string} | null | undefined} */
    const answer = this.#fields.strategy ? await this.#strategy.ask(this.#question("strategy")) : null;
    if (answer === undefined) return;
    setDocument(one("#strategy"), answer?.html).classList.remove("stale");
    setDocument(one("#strategy-working"), answer?.working);
    one("#why").hidden = !answer?.working;
  }

  /** The computer waits, points at its move, and waits again, so that a class can follow. */
  async #reply() {
    const pause = matchMedia("(prefers-reduced-motion: reduce)").matches ? 0 : 650;
    /** @type {(Changes & {move: string}) | null | undefined} */
    const reply = await this.#outlet.ask(this.#question("reply", { seed: newSeed() }));
    if (!reply) return;
    this.#timer = setTimeout(() => {
      this.#chooser.pointOut(reply);
      this.#timer = setTimeout(() => this.#play(reply.move), pause);
    }, pause);
  }

  async #hint() {
    /** @type {(Changes & {words: string}) | null | undefined} */
    const hint = this.#isPersonsTurn() ? await this.#outlet.ask(this.#question("hint")) : null;
    if (!hint) return;
    one("#hint").textContent = hint.words;
    this.#chooser.pointOut(hint);
  }

  async #playTyped() {
    if (!this.#isPersonsTurn()) return;
    /** @type {{move?: string, problem?: string} | null | undefined} */
    const read = await this.#outlet.ask(this.#question("move", { move: this.#typed.value }));
    setMessage(one("#move-problem"), read?.problem);
    if (read?.move) {
      this.#typed.value = "";
      this.#play(read.move);
    }
  }
}
