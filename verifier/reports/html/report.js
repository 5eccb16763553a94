"use strict";
// Every item is in the page already. One that the filters leave out is `hidden`. Of the others only a stretch is on
// the screen, so that a long list stays quick: the rest have the class "later", and are still printed.
// The filters are in the address, as in #status=failed&page=limits, so that a link, a reload and Back all keep them.
const batch = Number(document.currentScript.dataset.batch);
const form = document.getElementById("filters");
const fields = ["status", "rule", "page"];
const quoteNames = { verified: "found quote", failed: "failed quote", unchecked: "unchecked quote" };
const number = (value) => value.toLocaleString("en");
const counted = (count, noun) => `${number(count)} ${noun}${count === 1 ? "" : "s"}`;
const split = (text) => (text ? text.split(" ") : []);

// A part is what is counted: an item, or each of the findings that are folded into one.
function readPart(element) {
  const quotes = split(element.dataset.quotes);
  return {
    element,
    quotes,
    page: element.dataset.page.toLowerCase(),
    statuses: [...split(element.dataset.status), ...quotes.map((quote) => quote.split(":")[0])],
    rules: split(element.dataset.rule),
  };
}

function readList(section) {
  const list = { section, matching: [], parts: [], first: 0, last: batch, size: 0 };
  list.items = [...section.querySelectorAll(".item")].map((element) => {
    const findings = section.id === "findings" ? [...element.querySelectorAll(".finding")] : [element];
    list.size += findings.length;
    return { list, element, parts: findings.map(readPart) };
  });
  return list;
}

const lists = [...document.querySelectorAll(".list")].map(readList);
const items = lists.flatMap((list) => list.items);
const chosen = () => Object.fromEntries(fields.map((name) => [name, form.elements[name].value.trim()]));

function matches(part, { status, rule, page }) {
  const hasStatus = !status || part.statuses.includes(status);
  return hasStatus && (!rule || part.rules.includes(rule)) && part.page.includes(page.toLowerCase());
}

function setHidden(element, hidden) {
  if (element.hidden !== hidden) element.hidden = hidden;
}

function showStretch(list) {
  list.matching.forEach((item, index) => item.element.classList.toggle("later", index < list.first || index >= list.last));
  const [earlier, more] = [".earlier", ".more"].map((name) => list.section.querySelector(name));
  earlier.hidden = list.first === 0;
  earlier.textContent = `Show earlier (${number(list.first)} above)`;
  more.hidden = list.last >= list.matching.length;
  more.textContent = `Show more (${number(list.matching.length - list.last)} left)`;
}

// The first finding of a fold gives the cause, so it stays while any of the others matches.
function filterItem(item, filters) {
  const parts = item.parts.filter((part) => matches(part, filters));
  const kept = new Set(parts);
  setHidden(item.element, parts.length === 0);
  for (const part of item.parts.slice(1)) setHidden(part.element, !kept.has(part));
  if (parts.length && !kept.has(item.parts[0])) item.element.querySelector("details").open = true;
  return parts;
}

function describe(filters) {
  const filled = lists.filter((list) => list.parts.length);
  if (!filled.length) return "Nothing matches";
  const said = filled.map((list) => counted(list.parts.length, list.section.dataset.noun)).join(", ");
  if (!(filters.status in quoteNames)) return said;
  const quotes = filled.flatMap((list) => list.parts.flatMap((part) => part.quotes));
  const distinct = new Set(quotes.filter((quote) => quote.startsWith(`${filters.status}:`)));
  return `${counted(distinct.size, quoteNames[filters.status])}, in ${said}`;
}

function filter() {
  const filters = chosen();
  for (const list of lists) {
    list.parts = list.items.flatMap((item) => filterItem(item, filters));
    list.matching = list.items.filter((item) => !item.element.hidden);
    [list.first, list.last] = [0, batch];
    list.section.hidden = list.parts.length === 0;
    const some = list.parts.length === list.size ? "" : `${number(list.parts.length)} of `;
    list.section.querySelector(".count").textContent = some + number(list.size);
    showStretch(list);
  }
  document.getElementById("matched").textContent = Object.values(filters).some(Boolean) ? describe(filters) : "";
}

function bringIntoStretch(item) {
  const { list } = item;
  const index = list.matching.indexOf(item);
  if (index >= list.first && index < list.last) return;
  [list.first, list.last] = [Math.max(0, index - batch), index + batch];
  showStretch(list);
}

// The first item under the filters, and how far down the window it is. Null while the header is in view.
function readersPlace() {
  const bar = form.getBoundingClientRect();
  if (bar.top > 0) return null;
  const onScreen = lists.flatMap((list) => list.matching.slice(list.first, list.last));
  const item = onScreen.find(({ element }) => element.getBoundingClientRect().bottom > bar.bottom);
  return item ? { index: items.indexOf(item), top: item.element.getBoundingClientRect().top } : null;
}

// To that item or, if the filters leave it out, to the nearest one that they keep.
function returnTo(place) {
  const isKept = (item) => !item.element.hidden;
  const item = items.slice(place.index).find(isKept) ?? items.findLast(isKept);
  if (!item) return;
  bringIntoStretch(item);
  const top = item === items[place.index] ? place.top : form.offsetHeight + 8;
  scrollBy(0, item.element.getBoundingClientRect().top - top);
}

function address(values) {
  return `#${new URLSearchParams(Object.entries(values).filter(([, value]) => value))}`;
}

function rememberPlace() {
  history.replaceState({ place: readersPlace(), scroll: scrollY }, "");
}

function goTo(target) {
  const item = items.find(({ element }) => element.contains(target));
  if (item && !item.element.hidden) bringIntoStretch(item);
  target.closest("details")?.setAttribute("open", "");
  target.scrollIntoView();
  target.focus({ preventScroll: true });
}

// A plain #claim-3 names an element, as it does where no script runs.
function followAddress() {
  const text = location.hash.slice(1);
  const values = new URLSearchParams(text.includes("=") ? text : `at=${text}`);
  for (const name of fields) form.elements[name].value = values.get(name) ?? "";
  for (const select of form.querySelectorAll("select")) select.selectedIndex = Math.max(0, select.selectedIndex);
  filter();
  const target = document.getElementById(values.get("at"));
  if (history.state?.place) returnTo(history.state.place);
  else if (history.state) scrollTo(0, history.state.scroll);
  else if (target) goTo(target);
}

// Each choice is a step for Back, but the letters of one path are one step.
let isTyping = false;
function applyFilters(isLetter) {
  const place = readersPlace();
  if (isLetter && isTyping) {
    history.replaceState(null, "", address(chosen()));
  } else {
    rememberPlace();
    history.pushState(null, "", address(chosen()));
  }
  isTyping = isLetter;
  filter();
  if (place) returnTo(place);
}

// A link keeps the filters, unless they hide what it leads to.
function followLink(event) {
  const href = event.target.closest("a[href^='#']")?.getAttribute("href");
  if (!href || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  const target = document.getElementById(href.slice(1));
  const isEmptied = target?.querySelector(".list") && !target.querySelector(".list:not([hidden])");
  const kept = isEmptied || target?.closest("[hidden]") ? {} : chosen();
  rememberPlace();
  history.pushState(null, "", target ? address({ ...kept, at: target.id }) : href);
  isTyping = false;
  followAddress();
}

for (const list of lists) {
  list.section.querySelector(".more").addEventListener("click", () => {
    const next = list.matching[list.last];
    list.last += list.last - list.first;
    showStretch(list);
    next.element.focus();
  });
  list.section.querySelector(".earlier").addEventListener("click", () => {
    const previous = list.matching[list.first - 1];
    list.first = Math.max(0, list.first - (list.last - list.first));
    showStretch(list);
    previous.element.focus();
  });
}
form.addEventListener("input", (event) => applyFilters(event.target === form.elements.page));
form.addEventListener("submit", (event) => event.preventDefault());
form.addEventListener("reset", (event) => {
  event.preventDefault();
  for (const name of fields) form.elements[name].value = "";
  applyFilters(false);
});
document.addEventListener("click", followLink);
document.addEventListener("keydown", (event) => {
  if (event.key === "/" && event.target !== form.elements.page && !event.ctrlKey && !event.metaKey) {
    event.preventDefault();
    form.elements.page.focus({ preventScroll: form.getBoundingClientRect().bottom < innerHeight });
  }
});
addEventListener("popstate", () => {
  isTyping = false;
  followAddress();
});
addEventListener("beforeunload", rememberPlace);
history.scrollRestoration = "manual";
form.hidden = lists.length === 0;
followAddress();
