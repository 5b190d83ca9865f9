function prepareGames(root) {
  for (const controls of root.querySelectorAll(".replay .controls")) prepareReplay(controls);
  // The mistake is at the end of a game.
  for (const game of root.querySelectorAll(".game pre")) game.scrollTop = game.scrollHeight;
}

function prepareReplay(controls) {
  const figure = controls.closest("figure");
  const frames = [...figure.querySelectorAll(".replay pre")];
  const slider = controls.querySelector("input");
  const walker = figure.querySelector(".walker");
  const show = () => {
    const current = frames[slider.value - 1];
    for (const frame of frames) frame.hidden = frame !== current;
    walker.setAttribute("cx", current.dataset.x);
    walker.setAttribute("cy", current.dataset.y);
    controls.querySelector("output").value = `${slider.value} / ${frames.length}`;
  };
  slider.addEventListener("input", show);
  for (const button of controls.querySelectorAll("button")) {
    button.addEventListener("click", () => {
      slider.stepUp(Number(button.dataset.step));
      show();
    });
  }
  show();
  controls.hidden = false;
}

prepareGames(document);
