// The page works without any of this. Listeners sit on the document, so they outlive a change of view.
import { addCopyButtons } from "./copy.js";
import { prepareFiles } from "./files.js";
import { showFirstEvidence } from "./log.js";
import { onNewView } from "./submit.js";

function enhance() {
  for (const control of document.querySelectorAll("[data-needs-script]")) control.hidden = false;
  addCopyButtons();
  prepareFiles();
  showFirstEvidence();
}

onNewView(enhance);
enhance();
