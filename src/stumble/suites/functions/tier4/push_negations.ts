type Claim =
  | { tag: "Atom"; name: string }
  | { tag: "Negated"; inner: Claim }
  | { tag: "Conj"; left: Claim; right: Claim }
  | { tag: "Disj"; left: Claim; right: Claim }
  | { tag: "Implies"; left: Claim; right: Claim };

function rewrite(claim: Claim, negate: boolean): Claim {
  if (claim.tag === "Atom") return negate ? { tag: "Negated", inner: claim } : claim;
  if (claim.tag === "Negated") return rewrite(claim.inner, !negate);
  const left = rewrite(claim.left, claim.tag === "Implies" ? !negate : negate);
  const right = rewrite(claim.right, negate);
  return { tag: (claim.tag === "Conj") === negate ? "Disj" : "Conj", left, right };
}

export function push_negations(claim: Claim): Claim {
  return rewrite(claim, false);
}
