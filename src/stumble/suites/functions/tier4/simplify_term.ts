type Term =
  | { tag: "Lit"; value: number }
  | { tag: "Sym"; name: string }
  | { tag: "Plus"; left: Term; right: Term }
  | { tag: "Times"; left: Term; right: Term };

function isLit(term: Term, value: number): boolean {
  return term.tag === "Lit" && term.value === value;
}

export function simplify_term(term: Term): Term {
  if (term.tag === "Lit" || term.tag === "Sym") return term;
  const left = simplify_term(term.left);
  const right = simplify_term(term.right);
  if (left.tag === "Lit" && right.tag === "Lit") {
    return { tag: "Lit", value: term.tag === "Plus" ? left.value + right.value : left.value * right.value };
  }
  if (term.tag === "Times" && (isLit(left, 0) || isLit(right, 0))) return { tag: "Lit", value: 0 };
  const identity = term.tag === "Plus" ? 0 : 1;
  if (isLit(left, identity)) return right;
  if (isLit(right, identity)) return left;
  return { tag: term.tag, left, right };
}
