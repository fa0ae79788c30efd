/** Prints the screens' text as JSON, for `python -m tests.catalogs`. */
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

import { findText, hasText } from "./findText.ts";

const files = readdirSync("src", { recursive: true, encoding: "utf8" }).map((name) => join("src", name));
const found = files
  .filter((file) => hasText(`/${file}`))
  .sort()
  .flatMap((file) =>
    findText(file, readFileSync(file, "utf8")).map(({ text, plural }) => ({
      // The space around a text is kept from the English, and is no part of its key.
      english: text.trim(),
      plural: plural ?? "",
      file: `frontend/${file}`,
    })),
  );
console.log(JSON.stringify(found));
