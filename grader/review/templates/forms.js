// Sends decisions, and keeps what is half typed.
const PATIENCE_MS = 600;
const drafts = new Map();

function send(form) {
  const fields = new FormData(form);
  const line = form.dataset.onLine && chosenPlace();
  const address = line ? form.dataset.onLine : form.getAttribute("action");
  const work = one(".desk")?.dataset.work;
  const typedIn = form.contains(document.activeElement) ? document.activeElement : one("[name=score]", form);
  if (line) fields.set("line", line);
  if (!form.matches(".mark")) document.activeElement.blur();
  inTurn(async () => {
    const ticking = setInterval(showProgress, PATIENCE_MS);
    try {
      const { said, go } = await (await ask(address, fields)).json();
      if (dialog.open) closeDialog();
      if (form.id === "note") {
        form.reset();
        drafts.delete(work);
      }
      if (line) chooseLine(null);
      // A key pressed again during a long regrade must not answer the next question unseen.
      if (form.matches(".answer")) dropKeys();
      await show(go || location.href, Boolean(go));
      if (form.matches(".mark") && typedIn.value === fields.get("score")) form.reset();
      say(said);
    } catch (error) {
      await show(location.href).catch(() => {});
      typedIn?.focus();
      if (form.matches(".mark")) typedIn.select();
      throw error;
    } finally {
      clearInterval(ticking);
      delete form.dataset.sent;
    }
  });
}

async function showProgress() {
  const { graded, of } = await (await ask(`/progress${location.search}`)).json();
  if (waiting && graded < of) say(`Regrading: ${graded} of ${of}…`);
}

function saveMark(input) {
  if (input.value === input.defaultValue || input.value === input.form.dataset.sent) return;
  input.form.dataset.sent = input.value;
  send(input.form);
}

function focusOn(field) {
  field?.focus();
  if (field instanceof HTMLInputElement) field.select();
}

document.addEventListener("submit", (event) => {
  event.preventDefault();
  const form = event.target;
  if (form.matches(".mark")) {
    const next = all("[data-unmarked]").find((input) => input.form !== form && !input.value);
    if (next) focusOn(next);
    else document.activeElement.blur();
  } else if (form.hasAttribute("action")) {
    send(form);
  }
});

document.addEventListener("focusout", ({ target }) => target.matches(".mark input") && saveMark(target));

document.addEventListener("input", ({ target }) => {
  if (target.form?.id === "note") drafts.set(one(".desk").dataset.work, new FormData(target.form));
  if (!target.matches(".filter")) return;
  const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
  const words = plain(target.value).split(/\s+/);
  for (const item of all("li", dialog)) item.hidden = !words.every((word) => plain(item.textContent).includes(word));
});

document.addEventListener("arrived", () => {
  const draft = drafts.get(one(".desk")?.dataset.work);
  for (const name of draft ? ["comment", "adjust"] : []) one("#note").elements[name].value = draft.get(name);
});

addEventListener("beforeunload", (event) => {
  const mark = document.activeElement.closest(".mark input");
  const isUnsent = [...drafts.values()].some((draft) => draft.get("comment") || draft.get("adjust"));
  if (isUnsent || (mark && mark.value !== mark.defaultValue)) event.preventDefault();
});
