const collator = new Intl.Collator(undefined, { numeric: true });
const searchable = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

for (const roster of document.querySelectorAll(".roster")) {
  const body = roster.querySelector("tbody");
  const rows = [...body.rows].map((row) => ({
    row,
    text: searchable(row.textContent),
    tags: row.dataset.tags.split("|"),
  }));
  const search = roster.querySelector("input");
  const choice = roster.querySelector("select");

  const filter = () => {
    const words = searchable(search.value).split(/\s+/);
    let shown = 0;
    for (const { row, text, tags } of rows) {
      const chosen = !choice.value || tags.includes(choice.value);
      row.hidden = !(chosen && words.every((word) => text.includes(word)));
      shown += !row.hidden;
    }
    roster.querySelector("output").value = `${shown} of ${rows.length}`;
  };
  search.addEventListener("input", filter);
  choice.addEventListener("change", filter);
  filter();

  const headings = [...roster.querySelectorAll("thead th")];
  headings.forEach((heading, column) => {
    heading.querySelector("button").addEventListener("click", () => {
      const sign = heading.getAttribute("aria-sort") === "ascending" ? -1 : 1;
      for (const other of headings) other.removeAttribute("aria-sort");
      heading.setAttribute("aria-sort", sign > 0 ? "ascending" : "descending");
      const keyed = rows.map(({ row }) => {
        const cell = row.cells[column];
        return { row, value: Number(cell.dataset.value ?? 0), text: cell.textContent };
      });
      keyed.sort((a, b) => sign * (a.value - b.value || collator.compare(a.text, b.text)));
      body.replaceChildren();
      body.append(...keyed.map(({ row }) => row));
    });
  });
}
