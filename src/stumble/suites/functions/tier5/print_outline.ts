type Section = { title: string; hidden: boolean; subsections: Section[] };

function lines(sections: Section[], prefix: string, depth: number): string[] {
  if (depth === 0) return [];
  return sections
    .filter((section) => !section.hidden)
    .flatMap((section, i) => [
      `${prefix}${i + 1} ${section.title}`,
      ...lines(section.subsections, `  ${prefix}${i + 1}.`, depth - 1),
    ]);
}

export function print_outline(sections: Section[], depth: number): number {
  const outline = lines(sections, "", depth);
  for (const line of outline) console.log(line);
  return outline.length;
}
