// Lists each control and card index of the table that is too small, off the screen, clipped or covered.
() => {
  const problems = [];
  const name = (element) =>
    element.id || element.dataset.card || element.ariaLabel || element.textContent.trim();
  const shown = (selector) =>
    [...document.querySelectorAll(selector)].filter((one) =>
      one.checkVisibility({ visibilityProperty: true }),
    );

  // A review's lists may scroll. So may the melds, but only when the table says that they are too many to fit.
  const scrolling = '[data-crowding="scrolls"], .review-sheet, .review-hands';
  const reveal = (element) => element.closest(scrolling) && element.scrollIntoView({ block: "nearest" });
  const isSeenAt = (element, x, y) => element.contains(document.elementFromPoint(x, y));

  for (const control of shown("#table button:not(.card)")) {
    reveal(control);
    const box = control.getBoundingClientRect();
    if (Math.min(box.width, box.height) < 43.5) problems.push(`small: ${name(control)}`);
    const edges = [
      [0.5, 0.1],
      [0.5, 0.9],
      [0.1, 0.5],
      [0.9, 0.5],
    ];
    if (!edges.every(([x, y]) => isSeenAt(control, box.x + box.width * x, box.y + box.height * y))) {
      problems.push(`covered or off screen: ${name(control)}`);
    }
  }

  for (const card of shown("#table [data-card]:not(#result *)")) {
    reveal(card);
    const box = card.getBoundingClientRect();
    const width =
      Number.parseFloat(getComputedStyle(card, card.closest("#hand") ? "::before" : null).height) / 1.4;
    if (card.closest("#hand") && box.width < 24) problems.push(`narrow: ${name(card)}`);
    // The index fills the left 30% and the top 42% of a card.
    const corners = [
      [0.08, 0.08],
      [0.28, 0.08],
      [0.08, 0.56],
      [0.28, 0.56],
    ];
    if (!corners.every(([x, y]) => isSeenAt(card, box.x + width * x, box.y + width * y))) {
      problems.push(`index covered or off screen: ${name(card)}`);
    }
  }

  const wordy = `#actions .button, #table:not([data-result]) #status, #gauge, #hint, .group-label, #seats,
    .seat-deeds, .tracker-key > *, .review .button`;
  for (const words of shown(wordy)) {
    if (words.scrollWidth > words.clientWidth + 1) problems.push(`clipped: ${name(words)}`);
  }
  const [stock, discard] = shown("#table:not([data-spread]) :is(#stock, #discard)");
  if (stock && Math.abs(stock.offsetHeight - discard.offsetHeight) > 2)
    problems.push("the piles differ in size");
  const table = document.querySelector("#table");
  if (table.scrollHeight > table.clientHeight + 1)
    problems.push(`the table scrolls by ${table.scrollHeight - table.clientHeight}`);
  return problems;
};
