// Goes to a line by scrolling the log alone, so that the chat stays where it is.
function centre(row) {
  const log = document.getElementById("log");
  log.scrollTop = row.offsetTop - Math.max(log.clientHeight - row.offsetHeight, 0) / 2;
}

export function showFirstEvidence() {
  const first = document.querySelector("a[data-line]");
  const row = first && document.getElementById(first.hash.slice(1));
  if (row) centre(row);
}

document.addEventListener("click", (event) => {
  const link = event.target.closest("a[data-line]");
  const row = link && document.getElementById(link.hash.slice(1));
  // On a narrow screen the log is below the chat, and the plain link is better: Back returns from it.
  if (!row || getComputedStyle(row.closest(".beside")).position !== "sticky") return;
  event.preventDefault();
  document.querySelector(".row.current")?.classList.remove("current");
  row.classList.add("current");
  centre(row);
});
