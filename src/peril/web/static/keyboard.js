// Working the page with no mouse. The focus outlasts a redraw, and a long list is one stop for Tab.
{
  const CONTROLS = "a[href], button, input, select, textarea, summary, [tabindex='0'], [contenteditable=true]";
  const LISTS = ".entries, .lines";
  const isUsable = (element) => element.isConnected && element.checkVisibility() && !element.matches(":disabled");
  const controlsIn = (element) => [...element.querySelectorAll(CONTROLS)].filter(isUsable);
  const topDialog = () => [...document.querySelectorAll(".q-dialog__inner")].pop();

  // A control that is drawn again keeps its name, but perhaps not its numbers.
  const nameOf = (control) => {
    const { name, ariaLabel, title, textContent, dataset } = control;
    return control.tagName + (dataset.track || name || ariaLabel || title || textContent.replace(/\d/g, ""));
  };
  const namesakes = (name, box) => controlsIn(box).filter((control) => nameOf(control) === name);

  // The control that last had the focus, on the page and in a dialog, with the boxes around it.
  const last = {};
  let isByKeyboard = false;
  let standIn; // the box that has the focus while that control is gone

  addEventListener("focusin", ({ target }) => {
    if (!target.matches?.(CONTROLS) || target.closest(".q-notifications")) return;
    const root = target.closest(".dialog, main");
    const name = nameOf(target);
    const boxes = [];
    for (let box = target.parentElement; root?.contains(box); box = box.parentElement) {
      const alike = [...box.getElementsByTagName(target.tagName)].filter((each) => nameOf(each) === name);
      boxes.push({ box, position: alike.indexOf(target) });
    }
    last[target.closest(".dialog") ? "dialog" : "page"] = { control: target, name, boxes };
  });

  const successor = ({ control, name, boxes }) => {
    if (control.isConnected) return isUsable(control) ? control : undefined;
    const { box, position } = boxes.find((each) => each.box.isConnected) ?? {};
    const alike = box ? namesakes(name, box) : [];
    return alike[position] ?? alike.at(-1);
  };

  // With no successor the focus waits on a box, since on another button Enter would do something else.
  const keepFocus = () => {
    const [dialog, active] = [topDialog(), document.activeElement];
    const lost = dialog ? last.dialog : last.page;
    if (!isByKeyboard || !lost || (active !== document.body && active !== standIn && isUsable(active))) return;
    const control = successor(lost);
    if (control) return control.focus({ preventScroll: true });
    if (active === standIn && isUsable(active)) return;
    standIn = lost.boxes.map(({ box }) => box).find((box) => isUsable(box) && box.tagName !== "FIELDSET") ?? dialog;
    if (standIn && !standIn.hasAttribute("tabindex")) standIn.tabIndex = -1;
    standIn?.focus({ preventScroll: true });
  };

  new MutationObserver(keepFocus).observe(document, { subtree: true, childList: true, attributeFilter: ["disabled", "hidden", "open"] });

  // Tab stops at the row that was last visited, or else at a list's first row and a log's latest.
  const visited = new WeakMap();
  const chooseStops = () => {
    for (const list of document.querySelectorAll(LISTS)) {
      const rows = [...list.querySelectorAll("button")];
      if (rows.includes(document.activeElement)) visited.set(list, document.activeElement);
      const stop = rows.includes(visited.get(list)) ? visited.get(list) : rows.at(list.matches(".lines") ? -1 : 0);
      rows.forEach((row) => (row.tabIndex = row === stop ? 0 : -1));
    }
  };

  const wrapAround = (press) => {
    const stops = topDialog() ? controlsIn(topDialog()).filter((control) => control.tabIndex >= 0) : [];
    if (press.shiftKey) stops.reverse();
    if (press.target !== stops.at(-1) && !(press.shiftKey && press.target === topDialog())) return;
    press.preventDefault();
    stops[0].focus();
  };

  const moveInList = (press) => {
    const { target, key } = press;
    const isFromSearch = key === "ArrowDown" && target.matches(".finder input");
    const list = isFromSearch ? target.closest(".dialog, .side") : target.closest(LISTS);
    const rows = [...(list?.querySelectorAll("button:is(.entry, .line)") ?? [])];
    const here = rows.indexOf(target);
    const next = rows[{ ArrowUp: here - 1, ArrowDown: here + 1, Home: 0, End: rows.length - 1 }[key]];
    if (!next) return;
    press.preventDefault();
    next.focus();
  };

  // An arrow would change a closed menu, and such a menu would give a command for each choice passed.
  const openMenu = (press) => {
    if (press.altKey || press.ctrlKey || press.metaKey || !/^(Arrow.*|Page.*|Home|End|\S)$/.test(press.key)) return;
    press.preventDefault();
    press.target.showPicker();
  };

  addEventListener("keydown", (press) => {
    isByKeyboard = true;
    if (press.key === "Tab") {
      chooseStops();
      wrapAround(press);
    } else if (press.target.matches("[data-instant] select")) openMenu(press);
    else moveInList(press);
  }, true);

  addEventListener("pointerdown", () => (isByKeyboard = false), true);
}
