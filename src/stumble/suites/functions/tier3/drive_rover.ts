type Heading = { tag: "North" } | { tag: "East" } | { tag: "South" } | { tag: "West" };
type Rover = { x: number; y: number; heading: Heading };
type Order = { tag: "TurnLeft" } | { tag: "TurnRight" } | { tag: "Advance"; squares: number };

const CLOCKWISE = ["North", "East", "South", "West"] as const;

export function drive_rover(rover: Rover, orders: Order[], size: number): Rover {
  const onBoard = (n: number): number => Math.min(Math.max(n, 0), size - 1);
  let { x, y } = rover;
  let facing = CLOCKWISE.indexOf(rover.heading.tag);
  for (const order of orders) {
    if (order.tag === "Advance") {
      x = onBoard(x + [0, 1, 0, -1][facing] * order.squares);
      y = onBoard(y + [1, 0, -1, 0][facing] * order.squares);
    } else {
      facing = (facing + (order.tag === "TurnRight" ? 1 : 3)) % 4;
    }
  }
  return { x, y, heading: { tag: CLOCKWISE[facing] } };
}
