function refills(since: number, until: number, period: number): number {
  if (until < since) throw new Error("time cannot run backwards");
  return Math.floor(until / period) - Math.floor(since / period);
}

export function limit_requests(capacity: number, period: number, times: number[]): number {
  let tokens = capacity;
  let previous = 0;
  let dropped = 0;
  for (const time of times) {
    tokens = Math.min(tokens + refills(previous, time, period), capacity);
    previous = time;
    if (tokens > 0) {
      tokens--;
      console.log(`${time} ok ${tokens}`);
    } else {
      dropped++;
      console.log(`${time} wait ${period - (time % period)}`);
    }
  }
  return dropped;
}
