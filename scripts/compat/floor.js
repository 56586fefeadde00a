// The oldest browsers that the site works in, and what browser-compat-data says that they lack.

import { createRequire } from "node:module";

export const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

export const floor = { safari: 15.4, safari_ios: 15.4, chrome: 106, chrome_android: 106, firefox: 115 };

/** Returns what the data has at a path such as "css.selectors.has". */
export const feature = (path) =>
  path.split(".").reduce((node, key) => (node && Object.hasOwn(node, key) ? node[key] : undefined), data);

const version = (text) => Number.parseFloat(String(text).replace("≤", ""));

/** Returns the browsers of the floor that lack a feature, as "firefox 115". An unknown feature has none. */
export function lacking(path, { prefixed = false } = {}) {
  const support = feature(path)?.__compat?.support ?? {};
  const has = (oldest) => (entry) =>
    version(entry.version_added) <= oldest &&
    !(version(entry.version_removed) <= oldest) &&
    !entry.flags &&
    (prefixed || !(entry.prefix || entry.alternative_name));
  return Object.entries(floor)
    .filter(([browser, oldest]) => support[browser] && ![support[browser]].flat().some(has(oldest)))
    .map((browser) => browser.join(" "));
}
