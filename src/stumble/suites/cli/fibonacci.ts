let [current, following] = [0, 1];
for (let n = Number(process.argv[2]); n > 0; n--) {
  [current, following] = [following, current + following];
}
console.log(current);
