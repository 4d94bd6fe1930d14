// Shows up a test that reads too soon. After a press, a change to the page or a write to storage, the page's
// timers, frames and Python tasks wait for so many milliseconds, as on a busy machine. They keep their order.
window.lag = (milliseconds) => {
  const { setTimeout, clearTimeout, requestAnimationFrame } = window;
  const { postMessage } = MessagePort.prototype;
  const { setItem } = Storage.prototype;
  const held = new Map();
  let isBusy = false;

  function release() {
    isBusy = false;
    const [next] = held;
    if (!next) return;
    held.delete(next[0]);
    next[1]();
    queueMicrotask(() => isBusy || release());
  }
  function keepBusy() {
    if (!isBusy) setTimeout(release, milliseconds);
    isBusy = true;
  }
  const inTurn = (work, key = Symbol()) => (isBusy || held.size ? held.set(key, work) : work());

  window.setTimeout = (work, delay, ...rest) => {
    const timer = setTimeout(() => inTurn(() => work(...rest), timer), delay);
    return timer;
  };
  window.clearTimeout = (timer) => held.delete(timer) || clearTimeout(timer);
  window.requestAnimationFrame = (work) => requestAnimationFrame((time) => inTurn(() => work(time)));
  MessagePort.prototype.postMessage = function (...message) {
    inTurn(() => postMessage.apply(this, message));
  };
  Storage.prototype.setItem = function (key, value) {
    keepBusy();
    setItem.call(this, key, value);
  };
  for (const kind of ["click", "keydown", "change", "pointerup"]) addEventListener(kind, keepBusy, true);
  new MutationObserver(keepBusy).observe(document, { subtree: true, childList: true, attributes: true });
};
