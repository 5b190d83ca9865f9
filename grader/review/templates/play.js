// The game in play. The server keeps none of it: each request holds all the lines typed so far.
let game = null;

// With no `change`, a finding's game runs up to its mistake, and a new game to its first question.
function play(change) {
  inTurn(async () => {
    const panel = one("#play");
    if (!panel) return;
    const lines = change ? JSON.stringify(change(game.lines)) : "";
    const { html, over, ...played } = await (await ask(panel.dataset.address, { ...game.start, lines })).json();
    game.lines = played.lines;
    panel.hidden = false;
    one(".desk").classList.add("playing");
    one(".screen", panel).innerHTML = html;
    prepareGames(panel);
    one("#findings").scrollTop = 0;
    one("#typed").readOnly = over;
    one("#typed").focus();
  });
}

function startGame(finding) {
  const seed = Math.floor(Math.random() * 1e6);
  game = { start: { work: one(".desk").dataset.work, finding, seed, args: one("#play [name=args]").value }, lines: [] };
  play();
}

document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-play]");
  if (button) startGame(button.dataset.play);
  if (target.closest("#play [data-close]")) {
    one("#play").hidden = true;
    one(".desk").classList.remove("playing");
  }
});

document.addEventListener("submit", ({ target }) => {
  if (target.matches("#play .again")) startGame("");
  if (!target.matches("#play .typing") || one("#typed").readOnly) return;
  const line = one("#typed").value;
  target.reset();
  play((lines) => [...lines, line]);
});
