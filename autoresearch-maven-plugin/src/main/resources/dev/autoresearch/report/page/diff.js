import { el } from "./dom.js";

const HUNK = /^@@ -(\d+)(?:,\d+)? \+(\d+)/;

const MOST_LINES = 3000;

/** A patch from git as one block for each file, with line numbers. */
export function diffView(patch) {
  const files = [];
  const lines = patch.replace(/\n$/, "").split("\n");
  let at;
  for (const line of lines.slice(0, MOST_LINES)) {
    if (line.startsWith("diff --git ") || files.length === 0) {
      files.push({ name: line.replace(/^diff --git .* "?b\/(.*?)"?$/, "$1"), lines: [] });
      at = undefined;
      continue;
    }
    const hunk = HUNK.exec(line);
    const add = (kind, number) => files.at(-1).lines.push(el(`span.line.${kind}`, { "data-number": number }, line || " "));
    if (hunk) {
      at = { before: Number(hunk[1]), after: Number(hunk[2]) };
      add("note");
    } else if (!at || line.startsWith("\\")) {
      if (!/^(index |--- |\+\+\+ )/.test(line)) add("note");
    } else if (line.startsWith("+")) {
      add("added", at.after++);
    } else if (line.startsWith("-")) {
      add("removed", at.before++);
    } else {
      at.before++;
      add("same", at.after++);
    }
  }
  return [
    files.map(file => el("div.diff", el("h4", file.name), el("pre", file.lines))),
    lines.length > MOST_LINES && el("p.quiet", `${lines.length - MOST_LINES} more lines are not shown.`),
  ];
}
