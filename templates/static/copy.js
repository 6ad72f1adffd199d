// Copy buttons: on every block of code, every fix and the report.
const CONFIRM_MS = 1600;
const TICK = "M3 8.5l3.2 3.2L13 4.8";
const words = () => document.getElementById("view").dataset;

export function addCopyButtons() {
  for (const pre of document.querySelectorAll(".prose > pre")) {
    const block = Object.assign(document.createElement("div"), { className: "code-block" });
    const button = Object.assign(document.createElement("button"), { type: "button", className: "copy" });
    button.append(Object.assign(document.createElement("span"), { textContent: words().copy }));
    // Without the last line break, which would run a command as it is pasted.
    button.dataset.copyText = pre.textContent.trimEnd();
    pre.replaceWith(block);
    block.append(pre, button);
  }
}

// A team's server on plain HTTP has no navigator.clipboard.
function copyBySelection(text) {
  const focused = document.activeElement;
  const field = Object.assign(document.createElement("textarea"), { value: text, className: "unseen" });
  focused.after(field);
  field.select();
  const copied = document.execCommand("copy");
  field.remove();
  focused.focus();
  return copied;
}

async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return copyBySelection(text);
  }
}

document.addEventListener("click", async (event) => {
  const button = event.target.closest("[data-copy-text], [data-copy-from]");
  if (!button) return;
  const copied = await copy(button.dataset.copyText ?? document.getElementById(button.dataset.copyFrom).value);
  const outcome = copied ? words().copied : words().notCopied;
  document.getElementById("status").textContent = outcome;
  if (button.classList.contains("done")) return;
  const before = [...button.childNodes].map((node) => node.cloneNode(true));
  button.querySelector("span").textContent = outcome;
  if (copied) button.querySelector("path")?.setAttribute("d", TICK);
  button.classList.add("done");
  setTimeout(() => {
    button.replaceChildren(...before);
    button.classList.remove("done");
  }, CONFIRM_MS);
});
