export function mark_guess(secret: string, guess: string): string {
  const unused = [...secret].filter((letter, i) => letter !== guess[i]);
  const marks = [...guess].map((letter, i) => {
    if (letter === secret[i]) return "=";
    const copy = unused.indexOf(letter);
    if (copy < 0) return ".";
    unused.splice(copy, 1);
    return "?";
  });
  return marks.join("");
}
