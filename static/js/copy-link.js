// The button beside a link that is sent to other people, or a command to copy.

document.addEventListener("click", ({ target }) => {
  const box = target.closest("[data-share-link] button")?.closest("[data-share-link]");
  if (!box) return;
  box.querySelector("input, textarea").select();
  // navigator.clipboard does not exist on a plain-HTTP address.
  const status = box.querySelector("[data-copied]");
  if (document.execCommand("copy")) status.textContent = status.dataset.copied;
});
