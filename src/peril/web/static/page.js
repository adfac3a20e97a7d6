// What must happen in the browser itself. Everything else is drawn by Python.

const peril = {
  fields: "input:not([type=hidden]), select",

  values(event) {
    return [...new FormData(event.target.closest("form"), event.submitter)];
  },

  // A browser can require one box, but not one of several.
  isTicked(event) {
    const boxes = [...event.target.closest("form").querySelectorAll(".ticks input")];
    const isTicked = !boxes.length || boxes.some((box) => box.checked);
    boxes[0]?.setCustomValidity(isTicked ? "" : "Tick at least one.");
    if (event.type === "submit") boxes[0]?.reportValidity();
    return isTicked;
  },

  // As after Tab, what is typed next takes the place of what a box holds.
  goTo(field, options) {
    field?.focus(options);
    if (field?.matches("input")) field.select();
  },

  // Enter goes on to the next result, and applies them all after the last.
  nextField(event) {
    const form = event.target.closest("form");
    const fields = [...form.querySelectorAll(peril.fields)];
    if (!fields.includes(event.target)) return;
    event.preventDefault();
    const next = fields[fields.indexOf(event.target) + 1];
    if (next) peril.goTo(next);
    else form.requestSubmit();
  },

  // Enter goes on to the next character, so that a game does not begin with half of its party.
  nextCharacter(event) {
    event.preventDefault();
    const row = event.target.closest("tr");
    const next = row.querySelector("input").value && row.nextElementSibling?.querySelector("input");
    peril.goTo(next || event.target.form.querySelector("[type=submit]"));
  },

  focusDialog(tries = 20) {
    const dialog = [...document.querySelectorAll(".dialog")].pop();
    if (!dialog) return tries && requestAnimationFrame(() => peril.focusDialog(tries - 1));
    const active = document.activeElement;
    const isUntouched = active.autofocus && active.value === active.defaultValue; // the dialog's own doing
    if (dialog.contains(active) && active.matches(peril.fields) && !isUntouched) return;
    const wanted = dialog.matches(".rolls, .filled") ? peril.fields : "[autofocus]";
    peril.goTo(dialog.querySelector(wanted), { preventScroll: true });
  },

  tickAll(event) {
    const boxes = [...event.target.closest("fieldset").querySelectorAll("input")];
    const wanted = !boxes.every((box) => box.checked);
    boxes.forEach((box) => (box.checked = wanted));
    boxes[0].dispatchEvent(new Event("input", { bubbles: true }));
  },

  slide(slider) {
    slider.nextElementSibling.value = slider.value + slider.dataset.unit;
  },

  // A time in several units is counted in the last of them.
  amountIn(text) {
    const units = { s: [1, "seconds"], m: [60, "minutes"], h: [3600, "hours"], d: [86400, "days"], w: [604800, "weeks"] };
    const parts = [...text.toLowerCase().replaceAll(",", "").matchAll(/([-+]?\d+(?:\.\d+)?) *([a-z]*)/g)];
    if (parts.length < 2) return parts[0] ? [+parts[0][1], parts[0][2]] : [];
    if (!parts.every(([, , unit]) => units[unit[0]])) return [];
    const [length, name] = units[parts.at(-1)[2][0]];
    return [parts.reduce((sum, [, amount, unit]) => sum + amount * units[unit[0]][0], 0) / length, name];
  },

  // The scale stretches to take in a number past its ends, and takes on the unit that was typed.
  // An empty box stands for the game's own value.
  moveThumb(box) {
    const slider = box.previousElementSibling;
    const [amount, unit] = peril.amountIn(box.value.trim() || slider.dataset.usual);
    if (amount === undefined) return;
    if (unit) slider.dataset.unit = ` ${unit}`;
    if (amount % 1) slider.step = 0.1;
    slider.min = Math.min(slider.min, Math.floor(amount));
    slider.max = Math.max(slider.max, Math.ceil(amount));
    slider.value = amount;
  },

  // A field that is out of sight lists the rows and columns that were added to a typed party.
  extend(control, name, word) {
    const added = control.form.elements[name];
    added.value = `${added.value} ${word}`;
    added.dispatchEvent(new Event("input", { bubbles: true }));
  },

  foldAway(id) {
    const details = getHtmlElement(id);
    details.querySelector("form").reset();
    details.open = false;
  },

  reveal(id) {
    const element = getHtmlElement(id);
    element.scrollTop = 0;
    element.scrollIntoView({ block: "nearest" });
  },

  // The cards must be drawn first, or there may be nothing to scroll to.
  showFound(id, word) {
    const box = getHtmlElement(id);
    box.value = word;
    requestAnimationFrame(() => box.scrollIntoView({ block: "start" }));
  },

  async copy(text) {
    await Quasar.copyToClipboard(text);
    Quasar.Notify.create({ message: "Copied", timeout: 1000 });
  },

  switchTheme() {
    localStorage.theme = Quasar.Dark.isActive ? "light" : "dark";
    setDark(localStorage.theme === "dark");
  },
};

// The GM's secret leaves the address bar. Cookies ignore ports, so its path names this one.
const [, kind, word, game] = location.pathname.split("/");
const home = `/gm/${location.port || 80}/`;
if (kind === "gm" && !location.pathname.startsWith(home)) {
  document.cookie = `peril=${word}; path=${home}; samesite=strict`;
  if (navigator.cookieEnabled) history.replaceState(null, "", home + game + location.search);
}

addEventListener("DOMContentLoaded", () => localStorage.theme && setDark(localStorage.theme === "dark"));

// A phone that slept may hold a dead connection without knowing. Dropping it makes a new one.
document.addEventListener("visibilitychange", () => {
  if (!document.hidden && document.querySelector(".phone")) window.socket?.io.engine.close();
});
