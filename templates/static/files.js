// Files, chosen or dropped, and pastes too long for a text box.
const byId = (id) => document.getElementById(id);
// A browser lays out every line of a text box, and stalls for seconds on a few megabytes.
const MOST_TYPED_CHARS = 200_000;

export function prepareFiles() {
  const input = byId("files");
  if (!input) return;
  input.classList.add("unseen");
  byId("chosen").hidden = input.files.length === 0;
  byId("chosen-names").textContent = [...input.files].map((file) => file.name).join(", ");
}

function attach(files) {
  const all = new DataTransfer();
  for (const file of [...byId("files").files, ...files]) all.items.add(file);
  byId("files").files = all.files;
  prepareFiles();
}

document.addEventListener("change", (event) => {
  if (event.target.id === "files") prepareFiles();
});

document.addEventListener("click", (event) => {
  if (!event.target.closest("#clear-files")) return;
  byId("files").value = "";
  prepareFiles();
  byId("text").focus();
});

document.addEventListener("paste", (event) => {
  if (event.target.id !== "text") return;
  const text = event.clipboardData.getData("text/plain");
  if (text.length <= MOST_TYPED_CHARS) return;
  event.preventDefault();
  attach([new File([text], "paste.log")]);
});

document.addEventListener("dragover", (event) => {
  if (!event.dataTransfer.types.includes("Files")) return;
  // Also in a chat, which the browser would leave to show the file.
  event.preventDefault();
  event.dataTransfer.dropEffect = byId("files") ? "copy" : "none";
  document.body.classList.add("dropping");
});

document.addEventListener("dragleave", (event) => {
  if (!event.relatedTarget) document.body.classList.remove("dropping");
});

document.addEventListener("drop", (event) => {
  document.body.classList.remove("dropping");
  if (!event.dataTransfer.files.length || !byId("files")) return;
  event.preventDefault();
  attach(event.dataTransfer.files);
  byId("submit").focus();
});
