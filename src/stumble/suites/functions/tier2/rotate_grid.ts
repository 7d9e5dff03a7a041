function quarterTurn(grid: number[][]): number[][] {
  return grid[0].map((_, column) => grid.map((row) => row[column]).reverse());
}

export function rotate_grid(grid: number[][], turns: number): number[][] {
  const left = ((turns % 4) + 4) % 4;
  return left === 0 ? grid : rotate_grid(quarterTurn(grid), left - 1);
}
