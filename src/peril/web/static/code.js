// The browser's half of parts/code.py.

peril.code = {
  edits: 0,
  unsent: `unsent ${location.pathname}`,

  // The editor's component is fetched when it is first wanted.
  async ready(id) {
    while (!getElement(id)?.editor) await new Promise((resume) => setTimeout(resume, 20));
    return getElement(id);
  },

  async open(id) {
    const code = await this.ready(id);
    Vue.watchEffect(() => code.setTheme(Quasar.Dark.isActive ? "githubDark" : "githubLight"));
    if (this.unsent in sessionStorage) {
      code.setEditorValue(sessionStorage[this.unsent]);
      this.send(id);
    }
  },

  // In pieces, since a message may not pass a megabyte.
  send(id) {
    const text = getElement(id).editor.state.doc.toString();
    const pieces = text.match(/[^]{1,100000}/gu) ?? [""];
    this.edits += 1;
    pieces.forEach((piece, position) => emitEvent("edited", this.edits, position, pieces.length, piece));
    sessionStorage[this.unsent] = text;
  },

  received(id, edit) {
    if (edit === this.edits) delete sessionStorage[this.unsent];
  },

  async show(id, edit, text) {
    const code = await this.ready(id);
    if (edit === this.edits) code.setEditorValue(text);
  },

  async mark(id, edit, lines) {
    const code = await this.ready(id);
    const last = code.editor.state.doc.lines;
    const marks = lines.map((line) => ({ kind: "line", line: Math.min(line, last), class: "faulty" }));
    if (edit === this.edits) code.setDecorations(marks);
  },
};
