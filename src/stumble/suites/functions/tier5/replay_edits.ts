type Edit =
  { tag: "Append"; text: string } | { tag: "Chop"; count: number } | { tag: "Undo" } | { tag: "Redo" };

function chopped(text: string, count: number): string {
  if (count > text.length) throw new Error("too few characters");
  return text.slice(0, text.length - count);
}

export function replay_edits(edits: Edit[]): string {
  let versions = [""];
  let at = 0;
  for (const edit of edits) {
    if (edit.tag === "Append" || edit.tag === "Chop") {
      const text = edit.tag === "Append" ? versions[at] + edit.text : chopped(versions[at], edit.count);
      versions = [...versions.slice(0, at + 1), text];
    }
    at += edit.tag === "Undo" ? -1 : 1;
    if (at < 0 || at >= versions.length) throw new Error("nothing to undo or redo");
  }
  return versions[at];
}
