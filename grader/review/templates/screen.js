"use strict";
// Shows what the server renders. Requests go one after another, so each acts on what the one before it left.
const one = (selector, root = document) => root.querySelector(selector);
const all = (selector, root = document) => [...root.querySelectorAll(selector)];
const dialog = document.body.appendChild(document.createElement("dialog"));
const toast = Object.assign(document.createElement("p"), { id: "said", role: "status" });
document.body.append(toast);

const POLL_MS = 700;
let served = one("main").cloneNode(true);
let turns = Promise.resolve();
let waiting = 0;
let fading;

function say(text, isProblem = false) {
  // A modal dialog covers all that is outside it.
  (dialog.open ? dialog : document.body).append(toast);
  toast.textContent = text;
  toast.className = isProblem ? "problem" : "";
  clearTimeout(fading);
  if (!isProblem) fading = setTimeout(() => (toast.textContent = ""), 2500);
}

function inTurn(task) {
  waiting++;
  document.body.ariaBusy = "true";
  turns = turns
    .then(task)
    .catch((error) => {
      dropKeys();
      say(error.message, true);
    })
    .finally(() => {
      if (--waiting === 0) replayKeys();
      if (waiting === 0) document.body.ariaBusy = "false";
    });
}

async function ask(address, body) {
  const response = await fetch(address, body && { method: "POST", body: new URLSearchParams(body) }).catch(() => {
    const lost = body ? "That was not saved: " : "";
    throw new Error(`${lost}grade-kit review has stopped. Start it again, and open its new address.`);
  });
  if (response.ok) return response;
  const isOurs = response.headers.get("Content-Type") === "application/json";
  throw new Error(isOurs ? (await response.json()).problem : `That failed: ${response.status} ${response.statusText}.`);
}

async function show(address, isNew = false) {
  const response = await ask(address);
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  const fresh = one("main", page);
  history[isNew ? "pushState" : "replaceState"](null, "", response.url);
  document.title = page.title;
  if (fresh.lastElementChild.id === served.lastElementChild.id) {
    morph(one("main"), served, fresh);
  } else {
    replace(one("main"), fresh);
    scrollTo(0, 0);
    document.dispatchEvent(new Event("arrived"));
  }
  served = fresh;
}

function replace(live, fresh) {
  const copy = fresh.cloneNode(true);
  live.replaceWith(copy);
  if (copy instanceof Element) prepareGames(copy);
}

// Changes only what the server changed, which keeps the focus, the scrolling, half-typed text and a game in play.
function morph(live, old, fresh) {
  if (old.isEqualNode(fresh)) return;
  const size = old.childNodes.length;
  const alike = old instanceof Element && old.nodeName === fresh.nodeName && !old.matches("figure");
  if (!alike || fresh.childNodes.length !== size || live.childNodes.length !== size) return replace(live, fresh);
  for (const name of new Set([...old.getAttributeNames(), ...fresh.getAttributeNames()])) {
    const value = fresh.getAttribute(name);
    if (value === old.getAttribute(name)) continue;
    if (value === null) live.removeAttribute(name);
    else live.setAttribute(name, value);
    if (name === "value" && live instanceof HTMLInputElement) live.value = value ?? "";
  }
  [...live.childNodes].forEach((child, index) => morph(child, old.childNodes[index], fresh.childNodes[index]));
}

function openDialog(address) {
  inTurn(async () => {
    const html = await (await ask(address)).text();
    say("");
    dialog.innerHTML = html;
    dialog.showModal();
    one("input[autofocus]:not([type=radio])", dialog)?.select();
  });
}

function closeDialog() {
  dialog.close();
  document.activeElement.blur();
  say("");
}

document.addEventListener("click", (event) => {
  const link = event.target.closest("a[href]:not([target])");
  const opener = event.target.closest("[data-dialog]");
  if (event.target === dialog || event.target.closest("dialog [data-close]")) closeDialog();
  if (opener) openDialog(opener.dataset.dialog);
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey || link.getAttribute("href").startsWith("#")) return;
  event.preventDefault();
  closeDialog();
  const address = link.href;
  inTurn(() => show(address, true));
});

const refresh = () => inTurn(() => show(location.href));
addEventListener("popstate", refresh);
// Another tab or a spreadsheet may have decided something meanwhile.
addEventListener("focus", refresh);
setInterval(() => one("[data-behind]") && !waiting && refresh(), POLL_MS);
