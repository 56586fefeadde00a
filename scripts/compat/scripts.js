// The features of JavaScript and of the Web that scripts use and the floor lacks. The type checker says whose member
// each name is. Syntax is the bundler's, which lowers or refuses it; but it cannot lower a regular expression.

import { SyntaxKind } from "typescript/ast";
import { API } from "typescript/sync";
import { data, feature, lacking } from "./floor.js";
import { inSelector } from "./styles.js";

const patternFeatures = [
  [/\(\?<[=!]/, "javascript.regular_expressions.lookbehind_assertion"],
  [/\(\?[ims-]+:/, "javascript.regular_expressions.modifier"],
  [/\/[a-z]*v[a-z]*$/, "javascript.builtins.RegExp.unicodeSets"],
];

const aliases = { IteratorObject: "Iterator", Console: "console" };

const interfacesWith = (member) =>
  Object.keys(data.api)
    .map((name) => `api.${name}.${member}`)
    .filter(feature);

/** Returns the paths that may describe a member which TypeScript's own library declares. */
function pathsOf(name, declaration) {
  let holder = declaration.parent;
  while (holder && !holder.name) holder = holder.parent;
  const given = holder?.name.text ?? "Window";
  const owner = aliases[given] ?? given.replace(/^Readonly|Constructor$/g, "");
  const members = [name, `${name}_static`, `${name.replace(/^on/, "")}_event`];
  if (holder?.kind === SyntaxKind.VariableDeclaration) members.reverse();
  const exact = [
    ...(holder ? [] : [`javascript.builtins.${name}`, `api.${name}`]),
    `javascript.builtins.${owner}.${name}`,
    `javascript.builtins.Intl.${owner}.${name}`,
    ...members.map((member) => `api.${owner}.${member}`),
  ].find(feature);
  if (exact) return [exact];
  // The data has no mixins, and lists their members under each interface that has them. A dictionary's are not listed.
  const mixin = !feature(`api.${owner}`) && !/(Options|Init)$/.test(owner);
  return mixin && declaration.getSourceFile().fileName.includes("lib.dom") ? members.flatMap(interfacesWith) : [];
}

/** Returns, for each feature that a node uses, the paths of which one must be supported. */
function used(node, checker) {
  const call = node.parent?.arguments?.includes(node) ? node.parent.expression.getText() : "";
  if (node.kind === SyntaxKind.RegularExpressionLiteral || call === "RegExp") {
    const text = node.parent.arguments?.[1] === node && call === "RegExp" ? `/${node.text}` : node.getText();
    return patternFeatures.filter(([pattern]) => pattern.test(text)).map(([, path]) => [path]);
  }
  if (node.kind === SyntaxKind.StringLiteral) {
    if (call.endsWith("addEventListener")) return [interfacesWith(`${node.text}_event`)];
    return /(find|querySelector(All)?|closest|matches|onPress)$/.test(call)
      ? inSelector(node.text).map((path) => [path])
      : [];
  }
  if (node.kind !== SyntaxKind.Identifier) return [];
  const taken =
    node.parent.parent?.kind === SyntaxKind.ObjectBindingPattern &&
    (node.parent.propertyName ?? node.parent.name) === node;
  const symbol = taken
    ? checker.getPropertyOfType(checker.getTypeAtLocation(node.parent.parent), node.text)
    : checker.getSymbolAtLocation(node);
  const declared = symbol?.declarations.find(({ path }) => /\/lib\.[\w.]+\.d\.ts$/.test(path));
  if (!declared) return [];
  const paths = pathsOf(node.text, declared.resolve());
  const options = (node.parent.parent?.expression === node.parent && node.parent.parent.arguments) || [];
  const keys = [...options].flatMap(({ properties = [] }) => [...properties].map(({ name }) => name?.text));
  return [paths, ...keys.map((key) => paths.map((path) => `${path}.options_${key}_parameter`).filter(feature))];
}

/** Returns each fault of the files as `{ file, line, path, browsers }`. */
export function checkScripts(files) {
  const api = new API();
  const options = { allowJs: true, checkJs: true, lib: ["lib.esnext.d.ts", "lib.dom.d.ts"], types: [] };
  const program = api.createProgram(files, options);
  const { checker } = program.getProject();
  const faults = [];
  for (const file of files) {
    const source = program.getSourceFile(file);
    const visit = (node) => {
      for (const paths of used(node, checker)) {
        if (paths.length === 0 || paths.some((path) => lacking(path).length === 0)) continue;
        const line = source.getLineAndCharacterOfPosition(node.getStart()).line + 1;
        faults.push({ file, line, path: paths[0], browsers: lacking(paths[0]) });
      }
      node.forEachChild(visit);
    };
    visit(source);
  }
  api.close();
  return faults;
}
