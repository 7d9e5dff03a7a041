function gcd(a: number, b: number): number {
  return b === 0 ? a : gcd(b, a % b);
}

console.log(gcd(Number(process.argv[2]), Number(process.argv[3])));
