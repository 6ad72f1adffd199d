// Posts a form without leaving the page, and swaps in the view that the server rendered.
const byId = (id) => document.getElementById(id);
let enhance = () => {};
// The other side of the Back button: the form while a chat shows, and the chat while the form does.
let parked = null;

export function onNewView(callback) {
  enhance = callback;
}

function complain(...sentence) {
  byId("problem").replaceChildren(...sentence);
  byId("problem").scrollIntoView({ block: "nearest" });
}

function viewOf(page) {
  return { node: page.getElementById("view"), lang: page.documentElement.lang, title: page.title };
}

function show({ node, lang, title }) {
  byId("view").replaceWith(node);
  document.documentElement.lang = lang;
  document.title = title;
}

function moveOn(page, submitter) {
  const typing = document.activeElement?.id === "reply";
  const files = byId("files")?.files;
  const scrolled = scrollY;
  if (!byId("chat") && page.getElementById("chat")) {
    parked = viewOf(document);
    history.replaceState({ chat: false }, "");
    history.pushState({ chat: true }, "");
  }
  show(viewOf(page));
  if (files && byId("files")) byId("files").files = files;
  enhance();
  if (submitter?.id === "switch") {
    scrollTo(0, scrolled);
    byId("switch").focus({ preventScroll: true });
    return;
  }
  const latest = byId("latest");
  if (latest) latest.scrollIntoView();
  else scrollTo(0, 0);
  (typing ? byId("reply") : (latest ?? byId("verdict")))?.focus({ preventScroll: true });
  const changes = latest?.nextElementSibling.matches(".changes") ? latest.nextElementSibling : null;
  const news = [changes, byId("verdict"), byId("question-text")];
  byId("status").textContent = news.map((part) => part?.textContent ?? "").join(" ");
}

async function post(form, submitter) {
  const body = new FormData(form, submitter);
  if (submitter?.id === "switch") body.delete("files");
  const size = body.getAll("files").reduce((total, file) => total + file.size, 0);
  if (size > Number(form.dataset.limit)) return complain(form.dataset.tooLarge);
  let response, page;
  try {
    response = await fetch(form.action, { method: "POST", body });
    page = new DOMParser().parseFromString(await response.text(), "text/html");
  } catch {
    return complain(byId("view").dataset.offline);
  }
  if (response.ok && page.getElementById("view")) return moveOn(page, submitter);
  // A proxy's refusal is not one of our pages.
  const fallback = (response.status === 413 && form.dataset.tooLarge) || byId("view").dataset.offline;
  complain(...(page.getElementById("problem")?.childNodes ?? [fallback]));
}

document.addEventListener("submit", async (event) => {
  if (!event.target.matches("[data-in-place]") || event.submitter?.hasAttribute("formaction")) return;
  event.preventDefault();
  const view = byId("view");
  if (view.hasAttribute("aria-busy")) return;
  view.setAttribute("aria-busy", "true");
  byId("problem").replaceChildren();
  try {
    await post(event.target, event.submitter);
  } finally {
    view.removeAttribute("aria-busy");
  }
});

document.addEventListener("keydown", (event) => {
  // While an input method is composing, Enter picks a candidate. Safari says so only by key code 229.
  if (event.key !== "Enter" || event.isComposing || event.keyCode === 229) return;
  const sends = { reply: !event.shiftKey, text: event.ctrlKey || event.metaKey };
  if (!sends[event.target.id]) return;
  event.preventDefault();
  if (event.target.id === "text" || event.target.value.trim()) event.target.form.requestSubmit();
});

addEventListener("popstate", (event) => {
  // A link within the page makes an entry with no state, and must not be taken for the way back to the form.
  if (!parked || (location.hash && !event.state)) return;
  if (Boolean(event.state?.chat) === Boolean(byId("chat"))) return;
  const current = viewOf(document);
  show(parked);
  parked = current;
});
