type Formula =
  | { tag: "Sym"; name: string }
  | { tag: "Plus"; left: Formula; right: Formula }
  | { tag: "Minus"; left: Formula; right: Formula }
  | { tag: "Times"; left: Formula; right: Formula }
  | { tag: "Power"; left: Formula; right: Formula };

const SIGNS = { Plus: "+", Minus: "-", Times: "*", Power: "^" };
const LEVELS = { Plus: 1, Minus: 1, Times: 2, Power: 3, Sym: 4 };

function operand(formula: Formula, weakestBare: number): string {
  const text = render_formula(formula);
  return LEVELS[formula.tag] >= weakestBare ? text : `(${text})`;
}

export function render_formula(formula: Formula): string {
  if (formula.tag === "Sym") return formula.name;
  const level = LEVELS[formula.tag];
  const [left, right] = formula.tag === "Power" ? [level + 1, level] : [level, level + 1];
  return operand(formula.left, left) + SIGNS[formula.tag] + operand(formula.right, right);
}
