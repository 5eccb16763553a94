"use strict";
// Every item is in the page already. This only decides which are hidden, so that a long list stays quick.
const batch = Number(document.currentScript.dataset.batch);
const form = document.getElementById("filters");
const lists = [...document.querySelectorAll(".list")].map((section) => ({
  section,
  more: section.querySelector(".more"),
  count: section.querySelector(".count"),
  items: [...section.querySelectorAll(".item")].map((element) => ({
    element,
    page: element.dataset.page.toLowerCase(),
    status: element.dataset.status.split(" "),
    rule: element.dataset.rule.split(" "),
  })),
  matching: [],
  limit: batch,
}));
const number = (value) => value.toLocaleString("en");

function show(list) {
  const shown = new Set(list.matching.slice(0, list.limit));
  for (const item of list.items) {
    if (item.element.hidden === shown.has(item)) item.element.hidden = !shown.has(item);
  }
  const [all, matching] = [list.items.length, list.matching.length];
  list.section.hidden = matching === 0;
  list.count.textContent = matching === all ? number(all) : `${number(matching)} of ${number(all)}`;
  list.more.hidden = matching === shown.size;
  list.more.textContent = `Show more (${number(matching - shown.size)} left)`;
}

function filter() {
  const [status, rule] = [form.elements.status.value, form.elements.rule.value];
  const page = form.elements.page.value.trim().toLowerCase();
  for (const list of lists) {
    list.matching = list.items.filter(
      (item) =>
        (!status || item.status.includes(status)) && (!rule || item.rule.includes(rule)) && item.page.includes(page),
    );
    list.limit = batch;
    show(list);
  }
  const total = lists.reduce((sum, list) => sum + list.matching.length, 0);
  const said = total ? `${number(total)} ${total === 1 ? "match" : "matches"}` : "Nothing matches";
  document.getElementById("matched").textContent = status || rule || page ? said : "";
}

for (const list of lists) {
  list.more.addEventListener("click", () => {
    const next = list.matching[list.limit];
    list.limit *= 2;
    show(list);
    next.element.focus();
  });
}
form.addEventListener("input", filter);
form.addEventListener("submit", (event) => event.preventDefault());
form.addEventListener("reset", () => setTimeout(filter)); // the fields are cleared after the event
document.addEventListener("keydown", (event) => {
  if (event.key === "/" && event.target !== form.elements.page && !event.ctrlKey && !event.metaKey) {
    event.preventDefault();
    form.elements.page.focus();
  }
});
form.hidden = lists.length === 0;
filter();
