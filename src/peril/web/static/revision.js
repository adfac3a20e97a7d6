// Arrives in the same message as the change that it numbers, so no click falls between the two.
export default {
  props: { number: Number },
  emits: ["drawn", "used"],
  render: () => null,
  mounted() {
    const report = (number) => this.$emit("drawn", (document.body.dataset.revision = number));
    this.$watch("number", report, { immediate: true, flush: "post" });

    // NiceGUI drops the events of a control that has been replaced, but its user needs a reply.
    for (const [type, tag] of [["click", "button"], ["input", "select"]]) {
      const used = ({ target }) => {
        const control = target.closest(`main ${tag}[id]`);
        if (control) this.$emit("used", Number(control.id.replace(/\D/g, "")));
      };
      addEventListener(type, used, { capture: true });
    }
  },
};
