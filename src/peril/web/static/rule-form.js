// The browser's half of own/bench.py.

peril.ruleForm = {
  inView: (form) => [...form.querySelectorAll(peril.fields)].filter((field) => field.offsetParent),

  // Enter goes on to the next field, so that half a rule never goes into the game.
  onward(event) {
    const fields = this.inView(event.target.closest("form"));
    if (!fields.includes(event.target)) return;
    event.preventDefault();
    peril.goTo(fields[fields.indexOf(event.target) + 1]);
  },

  // The GM can type at once, unless they are typing somewhere already.
  begin(id) {
    if (document.activeElement?.matches(peril.fields)) return;
    const isEmpty = (field) => field.matches("input") && !field.value;
    const wanted = (field) => ["name", "check.dc"].includes(field.name) && isEmpty(field);
    const form = getHtmlElement(id);
    if (form) this.inView(form).find(wanted)?.focus();
  },

  fill(id, name, value) {
    const field = getHtmlElement(id).elements[name];
    field.value = value;
    field.dispatchEvent(new Event("input", { bubbles: true }));
  },

  // A name that is no field's stands for the first effect.
  focus(id, name) {
    const fields = this.inView(getHtmlElement(id));
    const field = fields.find((each) => each.name === name) ?? fields.find((each) => each.name.endsWith(".kind"));
    field?.focus({ preventScroll: true });
    field?.scrollIntoView({ block: "center" });
  },
};
