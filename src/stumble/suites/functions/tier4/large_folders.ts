type Entry = { tag: "Doc"; name: string; size: number } | { tag: "Folder"; name: string; entries: Entry[] };

function sizeOf(entry: Entry): number {
  return entry.tag === "Doc" ? entry.size : entry.entries.reduce((total, inner) => total + sizeOf(inner), 0);
}

export function large_folders(root: Entry, threshold: number): [string, number][] {
  if (root.tag === "Doc" || sizeOf(root) < threshold) return [];
  const inside = root.entries.flatMap((entry) => large_folders(entry, threshold));
  return [
    ...inside.map(([path, size]): [string, number] => [`${root.name}/${path}`, size]),
    [root.name, sizeOf(root)],
  ];
}
