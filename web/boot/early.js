// Lets the page answer before Python runs: it takes the player's theme, and keeps a choice for later.

const root = document.documentElement;
const parameters = new URLSearchParams(location.search);

/** A setting from the URL, or else from those that the app saved. */
export function setting(name) {
  try {
    return parameters.get(name) ?? JSON.parse(localStorage.getItem("rummy.settings"))[name];
  } catch {
    return undefined; // Nothing is saved, or storage is blocked or damaged; the app will say so.
  }
}

export function dressPage() {
  const theme = setting("theme");
  if (/^[a-z]+$/.test(theme ?? "")) root.dataset.theme = theme;
  if (parameters.has("game") || parameters.get("preset")) root.dataset.screen = "table";
}

/** Until `signal` aborts, marks the last action pressed. The app presses it again when it is ready. */
export function keepChoices(signal) {
  const isLoading = () => root.dataset.state !== "ready";
  const queue = (event) => {
    const button = event.target.closest?.("[data-action]");
    if (!button || !isLoading()) return;
    document.querySelector("[data-queued]")?.removeAttribute("data-queued");
    button.setAttribute("data-queued", "");
  };
  document.addEventListener("click", queue, { signal });
  document.addEventListener("submit", (event) => isLoading() && event.preventDefault(), { signal });
}
