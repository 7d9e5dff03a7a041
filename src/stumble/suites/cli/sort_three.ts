const numbers = process.argv.slice(2).map(Number);
console.log(numbers.sort((a, b) => a - b).join(" "));
