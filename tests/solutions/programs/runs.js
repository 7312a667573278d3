const lines = [];
if (typeof total === "undefined") total = 0;

require("readline")
  .createInterface({ input: process.stdin, output: process.stdout })
  .on("line", (line) => lines.push(line))
  .on("close", () => {
    for (const row of lines.slice(1)) {
      for (let c = 0; c < row.length; c++) {
        if (row[c] === "#" && (c < 1 || row[c - 1] !== "#")) total++;
      }
    }
    console.log(total);
    process.exit();
  });
