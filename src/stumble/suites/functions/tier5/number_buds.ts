type Plant = { tag: "Bud"; name: string } | { tag: "Split"; left: Plant; right: Plant };

function numbered(plant: Plant, seen: Map<string, number>): Plant {
  if (plant.tag === "Split") {
    return { tag: "Split", left: numbered(plant.left, seen), right: numbered(plant.right, seen) };
  }
  if (plant.name === "" || plant.name.includes("#")) throw new Error(`bad name ${plant.name}`);
  const count = (seen.get(plant.name) ?? 0) + 1;
  seen.set(plant.name, count);
  return { tag: "Bud", name: `${plant.name}#${count}` };
}

export function number_buds(plant: Plant): Plant {
  return numbered(plant, new Map());
}
