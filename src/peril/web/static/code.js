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
    Object.assign(code.editor.contentDOM, { ariaLabel: "YAML text", tabIndex: 0 });
    Vue.watchEffect(() => code.setTheme(Quasar.Dark.isActive ? "githubDark" : "githubLight"));
    if (this.unsent in sessionStorage) {
      code.setEditorValue(sessionStorage[this.unsent]);
      this.send(id);
    }
  },

  async offer(id, words) {
    const [code, { EditorState, StateEffect }] = await Promise.all([this.ready(id), import("nicegui-codemirror")]);
    const data = [{ autocomplete: (context) => this.completions(context, words) }];
    code.editor.dispatch({ effects: StateEffect.appendConfig.of(EditorState.languageData.of(() => data)) });
  },

  // The keys that the cursor's line is under, nearest first, and the text of the lines between.
  surroundings(doc, line) {
    let indent = line.text.search(/[^ -]|$/);
    const [keys, lines] = [[], [line.text]];
    for (let number = line.number - 1; number && indent; number--) {
      const { text } = doc.line(number);
      const [, lead, key] = text.match(/^([ -]*)([\w-]+):/) ?? [];
      if (key && lead.length <= indent) lines.push(text);
      if (key && lead.length < indent) [indent] = [lead.length, keys.push(key)];
    }
    return { keys, nearby: lines.join("\n") };
  },

  completions(context, words) {
    const { doc } = context.state;
    const [word, line] = [context.matchBefore(/\w[\w-]*|/), doc.lineAt(context.pos)];
    const before = doc.sliceString(line.from, word.from);
    if (!(word.text || context.explicit) || before.includes("#")) return null;
    const { keys, nearby } = this.surroundings(doc, line);
    const options = (lines, ending = "") =>
      Object.entries(lines).map(([label, info]) => ({ label, info: info || undefined, apply: label + ending }));
    const named = nearby.match(/[\w-]+/g) ?? [];
    const params = Object.assign({}, ...named.map((name) => words.params[name]));
    const alone = ({ label }) => ["end", "next"].includes(label);
    const steps = options({ ...params, ...words.steps }, ": ").map((each) => (alone(each) ? { ...each, apply: each.label } : each));
    const takesSteps = (key) => /^(on-.*|do|then|else|pass|fail)$/.test(key);

    // The key whose value is being typed, or else the one that the line is under.
    const [, own, opened] = before.match(/([\w-]+): *([[{]?)(?:(?<=\[)[^\]{]*, *)?$/) ?? [];
    const key = own ?? keys[0];
    const values = { like: words.templates, has: words.conditions, start: words.conditions }[key];
    let offered = [];
    if (values) offered = options(values);
    else if (words.checks.includes(own)) offered = options(words.stats);
    else if (["damage", "heal"].includes(key) && (opened || !own)) offered = options(words.tracks, ": ");
    else if (takesSteps(key) || (!own && /\{[^}]*, *$/.test(before))) offered = steps;
    else if (own || before.includes(":")) offered = [];
    else if (!before) offered = options(words.sections, ":");
    else if (keys.length > 1) offered = options({ ...params, ...words.keys }, ": ");
    return { from: word.from, options: offered, validFor: /^[\w-]*$/ };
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
