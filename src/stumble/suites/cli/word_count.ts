import { readFileSync } from "node:fs";

const words = readFileSync(0, "utf8").match(/\S+/g) ?? [];
console.log(words.length);
