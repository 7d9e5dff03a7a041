type Cell =
  | { tag: "Blank" }
  | { tag: "Amount"; value: number }
  | { tag: "Flag"; on: boolean }
  | { tag: "Label"; text: string }
  | { tag: "Fault"; cause: string };

function shown(cell: Exclude<Cell, { tag: "Blank" | "Fault" }>): string {
  switch (cell.tag) {
    case "Amount":
      return String(cell.value);
    case "Flag":
      return cell.on ? "yes" : "no";
    case "Label":
      return cell.text;
  }
}

export function add_cells(left: Cell, right: Cell): Cell {
  if (left.tag === "Fault" || right.tag === "Blank") return left;
  if (right.tag === "Fault" || left.tag === "Blank") return right;
  if (left.tag === "Amount" && right.tag === "Amount")
    return { tag: "Amount", value: left.value + right.value };
  if (left.tag === "Flag" && right.tag === "Flag") return { tag: "Flag", on: left.on || right.on };
  if (left.tag === "Label" || right.tag === "Label")
    return { tag: "Label", text: shown(left) + shown(right) };
  return { tag: "Fault", cause: "mismatch" };
}
