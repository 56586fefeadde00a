const element = document.createElement("div");
const own = { checkVisibility: () => true, size: 1 };

export const uses = [
  "a b".split(/(?<= )/), // too new
  new RegExp("(?<!a)b"), // too new
  /[\p{L}--[a-z]]/v, // too new
  new RegExp("a", "v"), // too new
  /(?<name>a)/u,
  [1].toSorted(), // too new
  [1].at(-1),
  Object.groupBy([1], String), // too new
  Promise.withResolvers(), // too new
  new Set().union(new Set()), // too new
  [1].values().map(String), // too new
  new Intl.Segmenter(), // too new
  new Intl.Collator(),
  AbortSignal.timeout(1), // too new
  structuredClone(own),
  requestIdleCallback(() => {}), // too new
  new CompressionStream("gzip"), // too new
  new URLSearchParams().size, // too new
  new Map().size,
  element.checkVisibility(), // too new
  element.ariaLabel, // too new
  own.checkVisibility(),
  element.replaceChildren(),
  element.focus({ focusVisible: true }), // too new
  element.querySelector("p:has(b)"), // too new
  element.addEventListener("scrollend", () => {}), // too new
  element.addEventListener("click", () => {}),
];

export const { adoptedStyleSheets } = document; // too new
