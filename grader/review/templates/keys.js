// The keyboard. Keys that come while the page is busy wait their turn, so a quick "f n f n" marks two students.
const ALIASES = { ArrowRight: "j", ArrowLeft: "k", z: "u" };
const STEPS = { ArrowDown: 1, ArrowUp: -1 };
const SCROLL_PIXELS = 120;
const TEXT_FIELDS = "textarea, select, input";
let queued = [];

const dropKeys = () => (queued = []);

function replayKeys() {
  while (queued.length && !waiting) {
    const stroke = queued.shift();
    if (!handle(stroke)) imitate(stroke);
  }
}

// What the browser would have done with the key.
function imitate({ key, shiftKey }) {
  const field = document.activeElement;
  if (key === "Tab") {
    const stops = all("a[href], button:enabled, textarea, select, input:not([type=hidden])", dialog.open ? dialog : document);
    focusOn(stops[stops.indexOf(field) + (shiftKey ? -1 : 1)]);
  } else if (field.matches("a, button, [type=checkbox]") && ["Enter", " "].includes(key)) {
    field.click();
  } else if (key === "Backspace") {
    document.execCommand("delete");
  } else if (key.length === 1 || key === "Enter") {
    document.execCommand("insertText", false, key === "Enter" ? "\n" : key);
  }
}

// Each of these returns whether it took the key.
function handle(stroke) {
  const field = document.activeElement.closest(TEXT_FIELDS);
  if (stroke.key === "Escape") return escape(field);
  if (dialog.open) return inDialog(stroke, field);
  if (field?.matches(".mark input")) return inMark(stroke, field);
  return field ? inField(stroke, field) : onPage(stroke);
}

function escape(field) {
  if (field?.matches(".mark input")) field.form.reset();
  if (dialog.open) closeDialog();
  else if (field) field.blur();
  else if (chosenLine()) chooseLine(null);
  else one("#play [data-close]")?.click();
  say("");
  return true;
}

function inField({ key, shiftKey }, field) {
  if (key === "Enter" && !shiftKey) field.form?.requestSubmit();
  else if (key === "ArrowUp" && field.id === "typed") play((lines) => lines.slice(0, -1));
  else return false;
  return true;
}

function inDialog(stroke, field) {
  const choices = all("li:not([hidden]) :is(a, button)", dialog);
  if (one(".filter", dialog) && stroke.key in STEPS) {
    (choices[choices.indexOf(document.activeElement) + STEPS[stroke.key]] ?? one(".filter", dialog)).focus();
    return true;
  }
  if (field?.matches(".filter") && stroke.key === "Enter") {
    choices[0]?.click();
    return true;
  }
  return Boolean(field) && inField(stroke, field);
}

// A mark is a number, so a letter saves it and does what it does elsewhere.
function inMark(stroke, field) {
  const marks = all(".mark input[name=score]");
  if (stroke.key in STEPS) {
    focusOn(marks[marks.indexOf(field) + STEPS[stroke.key]]);
  } else if (/^[a-z/?]$/i.test(stroke.key)) {
    field.blur();
    queued.unshift(stroke);
    replayKeys();
  } else {
    return inField(stroke, field);
  }
  return true;
}

function onPage({ key, shiftKey }) {
  const target = all("[data-key]").find((each) => each.dataset.key === (ALIASES[key] ?? key));
  const mark = (selector) => one(`${selector} input[name=score]`);
  if (target) {
    if (target.matches(TEXT_FIELDS)) focusOn(target);
    else target.click();
  } else if (!one(".desk")) {
    return false;
  } else if (key === "m") {
    focusOn(one("[data-unmarked]") ?? mark("#by-hand"));
  } else if (key === "s") {
    focusOn(mark("#automatic .mark:has(.failed, .partly, .untried)") ?? mark("#automatic"));
  } else if (key === "l") {
    moveLine(0);
  } else if (key in STEPS && chosenLine()) {
    moveLine(STEPS[key] * (shiftKey ? 10 : 1));
  } else if (key in STEPS) {
    one(shiftKey ? "#findings" : "#source").scrollBy(0, STEPS[key] * SCROLL_PIXELS);
  } else if (key === "Enter" && chosenLine() && document.activeElement === document.body) {
    focusOn(one("#note textarea"));
  } else {
    return false;
  }
  return true;
}

document.addEventListener("keydown", (event) => {
  const inText = document.activeElement.matches(TEXT_FIELDS);
  const isCommand = (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState("AltGraph");
  const isUndo = isCommand && event.key === "z" && !event.altKey && !inText;
  const isOurs = event.key.length === 1 || /^(Enter|Escape|Backspace|Tab|Arrow)/.test(event.key);
  if (event.isComposing || !isOurs || (isCommand && !isUndo)) return;
  const stroke = { key: event.key, shiftKey: event.shiftKey };
  const isOnAControl = ["Enter", " ", "Tab"].includes(event.key) && document.activeElement.matches("a, button, summary");
  const takesText = inText && !document.activeElement.readOnly;
  if (queued.length || (waiting && !takesText && !isOnAControl)) {
    // A key that is held down must not run on after it is let go.
    if (!event.repeat) queued.push(stroke);
    event.preventDefault();
  } else if (handle(stroke)) {
    event.preventDefault();
  }
});
