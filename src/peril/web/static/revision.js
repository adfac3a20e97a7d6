// Arrives in the same message as the change that it numbers, so no click falls between the two.
export default {
  props: { number: Number },
  emits: ["drawn"],
  render: () => null,
  mounted() {
    const report = (number) => this.$emit("drawn", (document.body.dataset.revision = number));
    this.$watch("number", report, { immediate: true, flush: "post" });
  },
};
