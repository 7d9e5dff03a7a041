function checkedSum(rolls: number[]): number {
  let standing = 10;
  for (const pins of rolls) {
    if (pins < 0 || pins > standing) throw new Error(`a roll cannot take ${pins} pins`);
    standing = standing - pins || 10;
  }
  return rolls.reduce((sum, pins) => sum + pins, 0);
}

export function score_bowling(frames: number, rolls: number[]): number {
  const lines: string[] = [];
  let [total, start, end] = [0, 0, 0];
  for (let frame = 1; frame <= frames; frame++) {
    const strike = rolls[start] === 10;
    end = start + (strike || rolls[start] + rolls[start + 1] === 10 ? 3 : 2);
    total += checkedSum(rolls.slice(start, end));
    lines.push(`frame ${frame}: ${total}`);
    start += strike ? 1 : 2;
  }
  if (end !== rolls.length) throw new Error("too few or too many rolls");
  console.log(lines.join("\n"));
  return total;
}
