let product = 1;
for (let n = Number(process.argv[2]); n > 1; n--) {
  product *= n;
}
console.log(product);
