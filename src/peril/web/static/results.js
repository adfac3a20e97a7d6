// The browser's half of parts/results.py.
{
  const signed = (number) => (number < 0 ? `− ${-number}` : `+ ${number}`);

  // What the dice come to, where that is plain from the numbers typed.
  const rolled = (numbers, dice) => {
    if (numbers.length === 1) return numbers[0];
    const [, count, end, kept] = dice.match(/^(\d+)d\d+!?(?:k([hl])(\d+))?$/) ?? [];
    if (numbers.length !== Number(count)) return NaN;
    const best = [...numbers].sort((a, b) => (end === "l" ? a - b : b - a));
    return best.slice(0, kept ?? count).reduce((a, b) => a + b);
  };

  const working = ({ value, dataset: { dice, wants, plus } }) => {
    const bonus = Number(plus);
    const typed = value.trim();
    if (!bonus || !/^-?\d+([ ,+]+\d+)*$/.test(typed)) return "";
    const numbers = typed.match(/-?\d+/g).map(Number);
    const isTotal = wants === "total" && numbers.length === 1;
    const shown = isTotal ? numbers[0] - bonus : rolled(numbers, dice);
    return shown > 0 ? `${shown} rolled ${signed(bonus)} = ${shown + bonus}` : "";
  };

  const mark = (field, reason) => {
    field.ariaInvalid = reason ? "true" : null;
    field.parentElement.querySelector(".refused").textContent = reason;
  };

  peril.refuse = (id, reason) => {
    const field = getHtmlElement(id);
    if (!field) return;
    mark(field, reason);
    field.form.querySelector("[aria-invalid]").focus();
  };

  addEventListener("input", ({ target }) => {
    if (!target.matches(".result input")) return;
    mark(target, "");
    target.parentElement.querySelector("output").textContent = working(target);
  });
}
