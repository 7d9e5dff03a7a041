export function cite_name(full_name: string): string {
  const words = full_name.trim().split(/ +/);
  const last = words[words.length - 1];
  const family = last[0].toUpperCase() + last.slice(1).toLowerCase();
  const initials = words.slice(0, -1).map((word) => ` ${word[0].toUpperCase()}.`);
  return initials.length > 0 ? `${family},${initials.join("")}` : family;
}
