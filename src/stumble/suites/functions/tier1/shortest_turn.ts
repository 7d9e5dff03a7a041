export function shortest_turn(heading: number, target: number): number {
  const turn = (((target - heading) % 360) + 360) % 360;
  return turn > 180 ? turn - 360 : turn;
}
