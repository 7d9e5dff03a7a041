const WILDCARDS: Record<string, string> = { "**": ".*", "*": "[^/]*", "?": "[^/]" };

export function glob_match(pattern: string, path: string): boolean {
  const source = pattern.replace(/\*\*|\W/g, (token) => WILDCARDS[token] ?? `\\${token}`);
  return new RegExp(`^${source}$`).test(path);
}
