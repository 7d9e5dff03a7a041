type Plot =
  | { tag: "Round"; radius: number }
  | { tag: "Oblong"; width: number; depth: number }
  | { tag: "Corner"; base: number; height: number }
  | { tag: "Wedge"; radius: number; degrees: number };

function perimeter(plot: Plot): number {
  switch (plot.tag) {
    case "Round":
      return 2 * Math.PI * plot.radius;
    case "Oblong":
      return 2 * (plot.width + plot.depth);
    case "Corner":
      return plot.base + plot.height + Math.hypot(plot.base, plot.height);
    case "Wedge":
      return plot.radius * (2 + (plot.degrees * Math.PI) / 180);
  }
}

export function fence_length(plots: Plot[]): number {
  return plots.reduce((total, plot) => total + perimeter(plot), 0);
}
