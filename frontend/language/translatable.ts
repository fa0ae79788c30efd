/** Passes the screens' text through `src/language/catalog.ts`, and puts each language's catalogs in the build. */
import MagicString from "magic-string";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import PO from "pofile";
import type { Plugin } from "vite";

import { findText, hasText } from "./findText.ts";

const LOCALE = join(import.meta.dirname, "../../room/locale");
const CATALOG = join(import.meta.dirname, "../src/language/catalog.ts");

export const folderOf = (path: string) => /.*\/src\/([^/]+)/.exec(path)![1]!;

/** Keyed as gettext keys a compiled catalog. */
function compiled(file: string): string {
  const entries = PO.parse(readFileSync(file, "utf8"))
    .items.filter((item) => item.msgstr.every(Boolean))
    .map(({ msgctxt, msgid, msgid_plural, msgstr }) =>
      msgid_plural ? [`${msgid}\0${msgid_plural}`, msgstr] : [msgctxt ? `${msgctxt}\x04${msgid}` : msgid, msgstr[0]],
    );
  return JSON.stringify(Object.fromEntries(entries));
}

export function withLookups(path: string, source: string): MagicString {
  const code = new MagicString(source);
  const found = findText(path, source).filter((each) => !each.plural);
  for (const { text, values, start, end, place } of found) {
    const [open, close] = place === "code" ? ["", ""] : ["{", "}"];
    const lookUp = place === "children" ? "__translateChildren" : "__translate";
    // Only what lies between the values is written over, so that text inside a value gets its own turn.
    let [from, before] = [start, `${open} ${lookUp}(${JSON.stringify(text)}, "${folderOf(path)}", [`];
    for (const value of values) {
      if (from < value.getStart()) code.update(from, value.getStart(), before);
      else code.appendLeft(from, before);
      // German keeps a noun's capital in the middle of a sentence.
      const lowered = /^[\w.[\]()]+\.toLowerCase\(\)$/.test(value.getText());
      if (lowered) code.appendLeft(value.getStart(), "__lowered(");
      [from, before] = lowered ? [value.end - ".toLowerCase()".length, "), "] : [value.end, ", "];
    }
    if (from < end) code.update(from, end, `${before}])${close}`);
    else code.appendLeft(end, `${before}])${close}`);
  }
  if (!found.length) return code;
  const names = "translate as __translate, translateChildren as __translateChildren, lowered as __lowered";
  return code.prepend(`import { ${names} } from ${JSON.stringify(CATALOG)}; `);
}

export function translatable(): Plugin {
  return {
    name: "translatable",
    apply: "build",
    enforce: "pre",
    transform(source, path) {
      if (!hasText(path)) return null;
      return { code: withLookups(path, source).toString(), map: null };
    },
    generateBundle() {
      for (const language of readdirSync(LOCALE)) {
        for (const side of ["screens", "server"]) {
          const source = compiled(join(LOCALE, language, `${side}.po`));
          this.emitFile({ type: "asset", fileName: `languages/${language}/${side}.json`, source });
        }
      }
    },
  };
}
