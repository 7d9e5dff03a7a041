const count = Number(process.argv[2]);
for (let n = 1; n <= count; n++) {
  const word = (n % 3 === 0 ? "Fizz" : "") + (n % 5 === 0 ? "Buzz" : "");
  console.log(word || String(n));
}
