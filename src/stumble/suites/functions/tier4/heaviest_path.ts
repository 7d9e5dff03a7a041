type Tree = { tag: "Tip" } | { tag: "Fork"; left: Tree; key: number; right: Tree };

export function heaviest_path(tree: Tree): number {
  let best = -Infinity;
  function descent(at: Tree): number {
    if (at.tag === "Tip") return 0;
    const left = descent(at.left);
    const right = descent(at.right);
    best = Math.max(best, left + at.key + right);
    return Math.max(at.key + Math.max(left, right), 0);
  }
  descent(tree);
  return best;
}
