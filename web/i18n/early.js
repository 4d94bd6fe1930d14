// Translates the start screen while Python loads. It marks elements just as page.py does, which then takes over.

/**
 * `wishes` are language tags, best first; `codes` are the languages that have a catalogue;
 * `readCatalogue(code)` promises the text of one.
 */
export async function translateEarly(wishes, codes, readCatalogue) {
  const code = wishes
    .map((wish) => String(wish).trim().toLowerCase().split(/[-_]/)[0])
    .find((wish) => wish === "en" || codes.includes(wish));
  if (!code || code === "en") return;
  const { messages } = JSON.parse(await readCatalogue(code));
  if (document.documentElement.dataset.state === "ready") return;
  const translated = (element, store, shown, context) => {
    const english = element.getAttribute(store) || shown.trim().replace(/\s+/g, " ");
    element.setAttribute(store, english);
    const key = context ? `${context}\x04${english}` : english;
    return Object.hasOwn(messages, key) ? messages[key] : english;
  };
  for (const element of document.querySelectorAll("[data-t]")) {
    element.textContent = translated(element, "data-t", element.textContent, element.dataset.tContext);
  }
  for (const element of document.querySelectorAll("[data-t-attr]")) {
    for (const name of element.dataset.tAttr.split(" ")) {
      element.setAttribute(name, translated(element, `data-t-${name}`, element.getAttribute(name)));
    }
  }
  document.documentElement.lang = code;
}
