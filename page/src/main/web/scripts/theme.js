// Light or dark: as the system has it, until the button is pressed.
{
  const system = matchMedia("(prefers-color-scheme: dark)");
  const button = one("#theme");

  /** @param {boolean} dark */
  const setTheme = (dark) => {
    document.documentElement.dataset.theme = dark ? "dark" : "light";
    button.setAttribute("aria-pressed", String(dark));
  };
  setTheme(system.matches);
  system.addEventListener("change", () => setTheme(system.matches));
  button.addEventListener("click", () => setTheme(document.documentElement.dataset.theme !== "dark"));
}
