// What every form does. app/pages/form_errors.py is the server's half of showing a refused form again.

const SECOND_PRESS_MS = 2000;
const NOT_REFILLED = ["hidden", "file", "password", "submit", "button", "fieldset"];

const valuesOf = (typed, name) => typed.filter(([key]) => key === name).map(([, value]) => value);

function formThatSent(typed, address) {
  const goesThere = (element, attribute) => new URL(element.getAttribute(attribute) ?? "", location).href.split("#")[0] === address;
  const forms = [...document.forms].filter(
    (form) => goesThere(form, "action") || [...form.querySelectorAll("[formaction]")].some((button) => goesThere(button, "formaction")),
  );
  // Several forms may share an address, and differ in a hidden field.
  const matches = (form) => [...form.querySelectorAll("[type=hidden]")].every(({ name, value }) => valuesOf(typed, name).includes(value));
  return forms.find(matches) ?? forms[0];
}

function refill(form, typed) {
  const editable = [...form.elements].filter(({ name, type, disabled }) => name && !disabled && !NOT_REFILLED.includes(type));
  for (const name of new Set(editable.map((field) => field.name))) {
    const values = valuesOf(typed, name);
    for (const field of editable.filter((one) => one.name === name)) {
      if (["checkbox", "radio"].includes(field.type)) field.checked = values.includes(field.value);
      else if (field.multiple) for (const option of field.options) option.selected = values.includes(option.value);
      else field.value = values.shift() ?? field.value;
    }
  }
}

function showOnForm(notice) {
  const sentTo = location.href.split("#")[0].replace(/[?&]receipt=[\d-]+$/, "");
  history.replaceState(null, "", notice.dataset.page); // So that a reload does not send the form again.
  const typed = JSON.parse(notice.dataset.typed);
  const form = formThatSent(typed, sentTo);
  if (form) {
    if (typed.length) refill(form, typed); // A request that was too large was not read.
    // A live update would remove the notice from its region, and a form that is one row has no room for it.
    const region = form.closest("[data-live]");
    if (!region && form.classList.contains("stack")) form.prepend(notice);
    else (region ?? form).before(notice);
    for (let fold = form; (fold = fold.parentElement.closest("details")); ) fold.open = true;
  }
  notice.focus();
  notice.scrollIntoView({ block: "center" });
}

const notice = document.getElementById("form-error");
if (notice) showOnForm(notice);

function showPassword(form, shown) {
  form.elements.password.type = shown ? "text" : "password";
  form.querySelector("[data-show-password]").checked = shown;
}

document.addEventListener("change", ({ target }) => target.matches("[data-show-password]") && showPassword(target.form, target.checked));
// Browsers remember what a text field sends, and suggest it later.
document.addEventListener("submit", ({ target }) => target.querySelector("[data-show-password]") && showPassword(target, false));

// A double click would book, comment or invite twice. This is on the window, so a form's own script comes first.
const sentAt = new WeakMap();
addEventListener("submit", (event) => {
  if (event.defaultPrevented || event.target.method !== "post") return;
  if (event.timeStamp - sentAt.get(event.target) < SECOND_PRESS_MS) return event.preventDefault();
  sentAt.set(event.target, event.timeStamp);
});

// A form with data-confirm asks first.
document.addEventListener(
  "submit",
  (event) => event.target.dataset.confirm && !confirm(event.target.dataset.confirm) && event.preventDefault(),
  { capture: true },
);
