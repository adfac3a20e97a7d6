// What a person can make out on the page. Only `select` changes anything.
{
  const CONTROLS = "a[href], button, input, select, textarea, summary, [contenteditable=true]";
  const tidy = (text) => text.replace(/\s+/g, " ").trim();
  const isUsable = (control) => control.checkVisibility() && !control.matches(":disabled, [inert] *");
  const front = () => [...document.querySelectorAll(".dialog")].pop() ?? document.body;
  const usable = (box) => [...box.querySelectorAll(CONTROLS)].filter(isUsable);

  const wordsIn = (node) => {
    if (node.nodeType === Node.TEXT_NODE) return node.data;
    if (node.matches?.("[aria-hidden=true], select")) return "";
    return [...node.childNodes].map(wordsIn).join(" ");
  };
  const nameOf = (control) => tidy(control.ariaLabel ?? wordsIn(control.labels?.[0] ?? control));

  // A region is given by its label. A name that ends in * stands for any that begins so.
  const region = (label) => (label ? [...document.querySelectorAll("[aria-label]")].find((each) => each.ariaLabel === label && each.checkVisibility()) : front());
  const isCalled = (control, name) => (name.endsWith("*") ? nameOf(control).startsWith(name.slice(0, -1)) : nameOf(control) === name);
  const find = (name, within) => usable(region(within) ?? new DocumentFragment()).find((control) => isCalled(control, name));

  return {
    isReady: () => window.did_handshake,
    revision: () => Number(document.body.dataset.revision),
    text: (within) => tidy(region(within)?.innerText ?? ""),
    hasDialog: () => front() !== document.body,
    value: (name, within) => find(name, within)?.value,

    isInSight(name) {
      const box = find(name)?.getBoundingClientRect();
      return box && box.top >= 0 && box.bottom <= innerHeight;
    },

    // Where to click, once nothing lies over it.
    point(name, within) {
      const control = find(name, within);
      control?.scrollIntoView({ block: "nearest", behavior: "instant" });
      const { x, y, width, height } = control?.getBoundingClientRect() ?? {};
      const middle = [Math.round(x + width / 2), Math.round(y + height / 2)];
      return control?.contains(document.elementFromPoint(...middle)) && middle;
    },

    // The list of an open menu is not part of the page, so no driver can click in it.
    select(name, within, label) {
      const menu = find(name, within);
      const option = [...(menu?.options ?? [])].find((each) => each.text === label);
      if (!option) return false;
      option.selected = true;
      for (const type of ["input", "change"]) menu.dispatchEvent(new Event(type, { bubbles: true }));
      return true;
    },

    stepsToOption(label) {
      const menu = document.activeElement;
      return [...menu.options].findIndex((each) => each.text === label) - menu.selectedIndex;
    },

    wayTo(name, within) {
      const [control, active] = [find(name, within), document.activeElement];
      if (control === active) return "here";
      return control && (active.compareDocumentPosition(control) & Node.DOCUMENT_POSITION_PRECEDING ? "back" : "on");
    },

    // The name of what has the focus, if it is marked as having it and can be seen.
    focus() {
      const active = document.activeElement;
      const { top, bottom } = active.getBoundingClientRect();
      const isMarked = getComputedStyle(active).outlineStyle !== "none" || active.isContentEditable || active.matches(".q-dialog__inner");
      if (active === document.body || !isUsable(active) || !isMarked || bottom <= 0 || top >= innerHeight) return null;
      return active.matches(CONTROLS) ? nameOf(active) : `(${active.ariaLabel ?? active.className})`;
    },
  };
}
