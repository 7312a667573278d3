import * as fs from "fs";

let total: number = 0;
for (const row of fs.readFileSync("/dev/stdin", "utf8").trim().split("\n").slice(1)) {
  for (let c = 0; c < row.length; c++) {
    if (row[c] === "#" && (c < 1 || row[c - 1] !== "#")) total++;
  }
}
process.stdout.write(`${total}\n`);
