// NiceGUI draws the whole page again at each change. A view that is out of sight sits that out.
export default {
  props: { asleep: Boolean },
  template: `<div :hidden="asleep" v-memo="[asleep || {}]"><slot /></div>`,
};
