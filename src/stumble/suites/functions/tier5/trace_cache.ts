function lookUp(cache: Set<string>, key: string, capacity: number): boolean {
  const hit = cache.delete(key);
  if (cache.size < capacity) {
    console.log(`${hit ? "hit" : "miss"} ${key}`);
  } else {
    const [oldest] = cache;
    cache.delete(oldest);
    console.log(`miss ${key} evict ${oldest}`);
  }
  cache.add(key);
  return hit;
}

export function trace_cache(capacity: number, keys: string[]): number {
  if (capacity < 1) throw new Error("the capacity must be positive");
  const cache = new Set<string>();
  return keys.filter((key) => lookUp(cache, key, capacity)).length;
}
