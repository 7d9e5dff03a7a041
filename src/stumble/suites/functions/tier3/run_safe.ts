type Safe =
  | { tag: "Unlocked" }
  | { tag: "Locked"; code: number; failures: number }
  | { tag: "Frozen"; code: number; seconds: number };
type Action =
  { tag: "LockWith"; code: number } | { tag: "Enter"; code: number } | { tag: "Elapse"; seconds: number };

function step(safe: Safe, action: Action): Safe {
  if (safe.tag === "Unlocked" && action.tag === "LockWith") {
    return { tag: "Locked", code: action.code, failures: 0 };
  }
  if (safe.tag === "Locked" && action.tag === "Enter") {
    if (action.code === safe.code) return { tag: "Unlocked" };
    if (safe.failures === 2) return { tag: "Frozen", code: safe.code, seconds: 30 };
    return { ...safe, failures: safe.failures + 1 };
  }
  if (safe.tag === "Locked" && action.tag === "Elapse" && action.seconds >= 60) {
    return { ...safe, failures: 0 };
  }
  if (safe.tag === "Frozen" && action.tag === "Elapse") {
    const seconds = safe.seconds - action.seconds;
    return seconds > 0 ? { ...safe, seconds } : { tag: "Locked", code: safe.code, failures: 2 };
  }
  return safe;
}

export function run_safe(start: Safe, actions: Action[]): Safe {
  return actions.reduce(step, start);
}
