// NiceGUI draws the whole page again at each change. A view that is out of sight sits that out.
export default {
  props: { away: Boolean },
  template: `<div :hidden="away" v-memo="[away || {}]"><slot /></div>`,
};
