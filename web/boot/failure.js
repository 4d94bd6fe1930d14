// Says why the game could not start, and what to do. It also runs in browsers that are too old.

// A download may be the thing that failed, so the build puts these words in, in every language.
import WORDS from "./failure.words.json" with { type: "json" };

const element = (tag, textContent) => Object.assign(document.createElement(tag), { textContent });

/** `wishes` are language tags, the most wanted first. `detail` is a file's name, an error or versions. */
export function showFailure(reason, detail, wishes) {
  const codes = wishes.map((wish) => String(wish).toLowerCase().split("-")[0]);
  const lang = codes.find((code) => Object.keys(WORDS).includes(code)) ?? "en";
  const words = WORDS[lang];
  const reload = element("button", words.reload);
  reload.addEventListener("click", () => location.reload());
  const box = Object.assign(document.getElementById("boot-failure"), { lang, hidden: false });
  const [title, advice] = [element("h2", words.title), element("p", words[reason])];
  // With the game hidden, this box is all that the page holds.
  box.setAttribute("role", "main");
  title.setAttribute("aria-level", "1");
  advice.setAttribute("role", "alert");
  box.replaceChildren(title, advice);
  if (detail) box.append(element("p", detail));
  box.append(reload);
  document.documentElement.dataset.state = "failed";
}
