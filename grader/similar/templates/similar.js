
addEventListener("click", ({ target }) => {
  const line = target.closest("[data-passage]");
  if (!line) return;
  const sides = line.closest(".sides");
  for (const each of sides.querySelectorAll("[data-passage]")) {
    each.classList.toggle("chosen", each.dataset.passage === line.dataset.passage);
  }
  const own = line.closest(".source");
  const other = [...sides.querySelectorAll(".source")].find((source) => source !== own);
  const match = other.querySelector(".chosen");
  if (!match) return;
  other.scrollTop = match.offsetTop - Math.max(0, own.querySelector(".chosen").offsetTop - own.scrollTop);
  match.scrollIntoView({ block: "nearest" });
});
