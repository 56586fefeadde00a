// The features of CSS that a style sheet uses and the floor lacks. Nesting is not one: the bundler lowers it.

import postcss from "postcss";
import { data, lacking } from "./floor.js";

const bundlerPrefixes =
  /\.(appearance|backdrop-filter|hyphens|mask(-image|-position|-repeat|-size)?|print-color-adjust|user-select)\b/;

const unitGroups = [
  [/^cq/, "container_query_length_units"],
  [/^dv/, "viewport_percentage_units_dynamic"],
  [/^lv/, "viewport_percentage_units_large"],
  [/^sv/, "viewport_percentage_units_small"],
];

/** Each type's path by its name, as "color-mix" is at css.types.color.color-mix. The shallowest wins. */
const types = new Map();
const queue = [["css.types", data.css.types]];
for (const [path, node] of queue) {
  for (const name of Object.keys(node).filter((name) => name !== "__compat")) {
    if (!types.has(name)) types.set(name, `${path}.${name}`);
    queue.push([`${path}.${name}`, node[name]]);
  }
}

const all = (text, pattern) => [...text.replace(/"[^"]*"/g, "").matchAll(pattern)].map((match) => match[1]);

export const inSelector = (selector) => [
  ...all(selector, /:([a-z][\w-]*)/g).map((name) => `css.selectors.${name}`),
  ...all(selector, /:(nth-[\w-]+)\([^)]* of /g).map((name) => `css.selectors.${name}.of_syntax`),
];

function inDeclaration({ prop, value }) {
  const unit = (name) => unitGroups.find(([pattern]) => pattern.test(name))?.[1] ?? name;
  return [
    `css.properties.${prop}`,
    ...all(value, /([a-z-][\w-]*)/g).map((word) => `css.properties.${prop}.${word}`),
    ...all(value, /([a-z][\w-]*)\(/g).flatMap((name) => types.get(name) ?? []),
    ...all(value, /(\w+)\(from /g).map((name) => `css.types.color.${name}.relative_syntax`),
    ...all(value, /(?<![\w#-])-?[\d.]+([a-z]+)/g).map((name) => `css.types.length.${unit(name)}`),
  ];
}

function used(node) {
  if (node.type === "rule") return inSelector(node.selector);
  if (node.type === "decl") return inDeclaration(node);
  if (node.type !== "atrule") return [];
  const rule = `css.at-rules.${node.name}`;
  return [rule, ...all(node.params, /\(([\w-]+)/g).map((name) => `${rule}.${name}`)];
}

const faultsOf = (paths) =>
  [...new Set(paths)]
    .map((path) => ({ path, browsers: lacking(path, { prefixed: bundlerPrefixes.test(path) }) }))
    .filter(({ browsers }) => browsers.length > 0);

/** Returns the browsers that an enclosing `@supports` keeps from a node. */
function keptOut(node) {
  if (!node) return [];
  if (node.name !== "supports" || /\b(not|or)\b/.test(node.params)) return keptOut(node.parent);
  const tested = [...node.params.matchAll(/\(([\w-]+):([^)]*)/g)].flatMap(([, prop, value]) =>
    inDeclaration({ prop, value }),
  );
  const browsers = faultsOf([...tested, ...inSelector(node.params)]).flatMap((fault) => fault.browsers);
  return [...browsers, ...keptOut(node.parent)];
}

// A value with var() is found invalid too late for the one before it to be used.
const hasFallback = (node) =>
  node.type === "decl" &&
  node.prev()?.prop === node.prop &&
  !node.prop.startsWith("--") &&
  !node.value.includes("var(");

/** Returns each fault as `{ line, path, browsers }`. */
export function checkStyles(css) {
  const faults = [];
  postcss.parse(css).walk((node) => {
    if (hasFallback(node)) return;
    for (const fault of faultsOf(used(node))) {
      const browsers = fault.browsers.filter((browser) => !keptOut(node).includes(browser));
      if (browsers.length > 0) faults.push({ line: node.source.start.line, path: fault.path, browsers });
    }
  });
  return faults;
}
