// Steps through the writes of each trace on its one board. Without it, they are a list.
for (const trace of document.querySelectorAll(".trace")) {
  const part = (selector) => trace.querySelector(selector);
  const [slider, source, board] = [part("input"), part(".source"), part(".board")];
  const writes = [...part(".writes").children];
  const firstWrong = 1 + writes.findIndex((write) => write.classList.contains("bad"));
  const cellOf = (write) => board.rows[write.dataset.row].cells[write.dataset.col];
  const atFirst = new Map(writes.map(cellOf).map((cell) => [cell, { face: cell.className, text: cell.textContent }]));

  const show = (number) => {
    slider.value = number;
    const done = writes.slice(0, slider.valueAsNumber);
    const last = done.at(-1);
    for (const [cell, { face, text }] of new Map([...atFirst, ...done.map((write) => [cellOf(write), write.dataset])])) {
      Object.assign(cell, { className: face, textContent: text });
    }
    cellOf(last).classList.add(last.classList.contains("bad") ? "off" : "due");
    part("output").value = `${done.length} of ${writes.length}, ${last.textContent}`;
    for (const line of source.children) line.classList.toggle("current", line.dataset.line === last.dataset.line);
    source.scrollTop = (part(".current")?.offsetTop ?? 0) - source.clientHeight / 2;
  };

  const moves = { back: () => slider.valueAsNumber - 1, on: () => slider.valueAsNumber + 1, wrong: () => firstWrong };
  for (const button of trace.querySelectorAll("button")) button.addEventListener("click", () => show(moves[button.name]()));
  slider.addEventListener("input", () => show(slider.value));
  [part(".writes").hidden, part(".steps").hidden, part("[name=wrong]").hidden] = [true, false, !firstWrong];
  show(firstWrong || 1);
  // A closed or distant row has no layout yet, and so cannot be scrolled to its line.
  const observer = new ResizeObserver(() => show(slider.value));
  observer.observe(source);
  // A row that is moved forgets how far it was scrolled.
  addEventListener("arranged", () => {
    observer.disconnect();
    observer.observe(source);
  });
}
