// The line of the source that the next comment goes on.
const chosenLine = () => one("#source li.chosen");
const numberOf = (line) => [...line.parentNode.children].indexOf(line) + 1;

function chosenPlace() {
  const line = chosenLine();
  return line ? `${line.closest("details").dataset.file}:${numberOf(line)}` : "";
}

function chooseLine(line) {
  chosenLine()?.classList.remove("chosen");
  line?.classList.add("chosen");
  line?.scrollIntoView({ block: "nearest" });
  const label = one("#on-line");
  if (!label) return;
  label.hidden = !line;
  label.textContent = line ? `On line ${numberOf(line)} of ${one("summary", line.closest("details")).textContent}:` : "";
}

// It starts at the line that a finding points to, or else at the first in view.
function moveLine(by) {
  const lines = all("#source details[open] li");
  const top = one("#source").getBoundingClientRect().top;
  const at = lines.indexOf(chosenLine());
  const start = one("#source .flagged") ?? lines.find((line) => line.getBoundingClientRect().top >= top);
  chooseLine(at < 0 ? start : lines[Math.max(0, Math.min(lines.length - 1, at + by))]);
}

document.addEventListener("click", (event) => {
  const place = event.target.closest("#findings a[href^='#']");
  if (place) {
    event.preventDefault();
    chooseLine(one(place.getAttribute("href")));
    chosenLine().scrollIntoView({ block: "center" });
  }
  const line = event.target.closest("#source li");
  if (!line || event.target.closest(".remark") || !getSelection().isCollapsed) return;
  chooseLine(line === chosenLine() ? null : line);
  if (chosenLine()) focusOn(one("#note textarea"));
});

const showFlaggedLine = () => one("#source .flagged")?.scrollIntoView({ block: "center" });
document.addEventListener("arrived", showFlaggedLine);
showFlaggedLine();
