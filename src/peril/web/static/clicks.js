// A double click acts once. Its second half would land on whatever had taken the control's place.
{
  const SOON = 500; // milliseconds
  const NEAR = { mouse: 4, touch: 24 }; // pixels
  let first, pointer;

  const nameOf = (target) => {
    const control = target.closest("button, a") ?? target;
    return control.ariaLabel ?? control.textContent;
  };

  // A browser does not count taps, nor always a click on something that was not there before.
  const isSecond = (click) =>
    click.detail > 1 ||
    (click.timeStamp - first.time < SOON &&
      Math.hypot(click.x - first.x, click.y - first.y) <= NEAR[pointer] &&
      (pointer === "touch" || nameOf(click.target) !== first.name));

  const sift = (click) => {
    if (!click.detail) return; // made by a key
    const { target, x, y, timeStamp } = click;
    const repeats = target.closest("[data-repeats]") && nameOf(target) === first?.name;
    if (first && isSecond(click) && !repeats) {
      click.preventDefault();
      click.stopImmediatePropagation();
    } else if (click.type === "click") {
      const acts = target.closest("button, a, .q-dialog__backdrop");
      first = acts && { x, y, time: timeStamp, name: nameOf(target) };
    }
  };

  addEventListener("pointerdown", (down) => (pointer = down.pointerType === "touch" ? "touch" : "mouse"), true);
  addEventListener("keydown", () => (first = null), true);
  addEventListener("mousedown", sift, true); // which is enough to close a dialog or open a menu
  addEventListener("click", sift, true);
}
