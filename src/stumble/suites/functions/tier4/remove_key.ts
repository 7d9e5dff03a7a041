type Tree = { tag: "Tip" } | { tag: "Fork"; left: Tree; key: number; right: Tree };

export function remove_key(tree: Tree, key: number): Tree {
  if (tree.tag === "Tip") return tree;
  if (key < tree.key) return { ...tree, left: remove_key(tree.left, key) };
  if (key > tree.key) return { ...tree, right: remove_key(tree.right, key) };
  if (tree.left.tag === "Tip") return tree.right;
  if (tree.right.tag === "Tip") return tree.left;
  let successor = tree.right;
  while (successor.left.tag === "Fork") successor = successor.left;
  return { ...tree, key: successor.key, right: remove_key(tree.right, successor.key) };
}
