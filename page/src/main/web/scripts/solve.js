// The Solve view, which answers as the position is typed.

class SolveView {
  static #TYPING_MS = 150;

  form = /** @type {HTMLFormElement} */ (one("#solve form"));
  #outlet = new Outlet(one("#solve .outlet"));
  #timer = 0;

  constructor() {
    for (const type of ["input", "change", "submit"]) {
      this.form.addEventListener(type, () => {
        clearTimeout(this.#timer);
        this.#timer = setTimeout(() => this.open(), SolveView.#TYPING_MS);
      });
    }
  }

  async open() {
    const fields = readForm(this.form);
    writeLink("solve", fields);
    for (const part of every("#verdict, #solution")) part.classList.add("stale");
    if (!fields.position) this.#outlet.stop();
    /** @type {{verdict: string, report: string, working: string, command: string} | null | undefined} */
    const answer = fields.position ? await this.#outlet.ask({ ...fields, ask: "solve" }) : null;
    if (answer === undefined) return;
    for (const part of every("#verdict, #solution")) part.classList.remove("stale");
    one("#verdict").textContent = answer?.verdict ?? "";
    one("#solution").hidden = !answer;
    setDocument(one("#report"), answer?.report);
    setDocument(one("#working"), answer?.working);
    if (answer) one("#report").append(commandLine("On the command line:", answer.command));
  }

  close() {
    clearTimeout(this.#timer);
    this.#outlet.stop();
  }
}
