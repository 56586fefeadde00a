// Sends the form that adds words without leaving the page, so that a chosen file is still there
// after a check or a refusal.

/** @param {string} sentence */
function complain(sentence) {
  const notice = Object.assign(document.createElement("p"), { className: "notice bad", textContent: sentence });
  notice.setAttribute("role", "alert");
  document.getElementById("outcome")?.replaceChildren(notice);
}

/**
 * @param {HTMLFormElement} form
 * @param {FormData} fields
 */
async function send(form, fields) {
  const file = fields.get("file");
  if (file instanceof File && file.size > Number(form.dataset.maxBytes)) return complain(form.dataset.tooBig ?? "");
  const response = await fetch(location.pathname, { method: "POST", body: fields }).catch(() => undefined);
  const page = new DOMParser().parseFromString((await response?.text()) ?? "", "text/html");
  const part = response?.status === 201 || !page.getElementById("outcome") ? "main" : "outcome";
  const fresh = page.getElementById(part);
  if (fresh) document.getElementById(part)?.replaceWith(fresh);
  else complain(form.dataset.unreachable ?? "");
}

addEventListener("submit", async (event) => {
  const form = event.target;
  if (!(form instanceof HTMLFormElement) || !form.dataset.maxBytes) return;
  event.preventDefault();
  const fields = new FormData(form);
  fields.set("action", event.submitter?.getAttribute("value") ?? "add");
  form.inert = true;
  try {
    await send(form, fields);
  } finally {
    form.inert = false;
    document.getElementById("outcome")?.focus();
  }
});
