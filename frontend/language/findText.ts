/** Finds the text for people in a module of the screens. The build and the catalogs' check both go by it. */
import ts from "typescript";

export interface Found {
  /** The English, with {0}, {1} and so on for its values. */
  text: string;
  /** For a noun given to `counted`, which looks it up by itself. */
  plural?: string;
  values: ts.Node[];
  start: number;
  end: number;
  /** Where it stands: among an element's children, as a bare attribute, or in code. */
  place: "children" | "attribute" | "code";
}

// Attributes and properties that hold words for programs, and those that hold words for people.
const FOR_PROGRAMS =
  /^(.*[cC]lassName|style|key|id|href|to|src|path|type|role|press|accept|d|viewBox|transform|points|rel|sizes|autoComplete|aria-keyshortcuts|data-.*|formula|headers|method|font.*|grid.*|rootMargin)$/;
const FOR_PEOPLE = /^(label|aria-label|title|hint|placeholder|alt|header|submit|note|does|caption|intro|empty)$/;
const CALLS_FOR_PROGRAMS =
  /^(import|Error|TypeError|RegExp|URL|Worker|fetch|request|fetchResponse|recall|remember|matchMedia|querySelector(All)?|closest|matches|(get|set)Property|(get|set)Attribute|(add|remove)EventListener|get|has|startsWith|endsWith|split|normalize|parse|glob|warn|DateTimeFormat|NumberFormat|inRoom)$/;
const KEY_NAME = /^(Enter|Escape|Backspace|Delete|Tab|Home|End|Shift|Control|Alt|Meta|Space)$/;
const ENTITIES: Record<string, string> = { amp: "&", lt: "<", gt: ">", quot: '"', apos: "'", nbsp: "\u00a0" };

export const hasText = (path: string) =>
  /\/src\/.*\.tsx?$/.test(path) && !/\.(test|d)\.ts$|worker\.ts$|\/node_modules\/|\/language\/catalog\.ts$/.test(path);

const hasWord = (text: string) => /\p{L}{2}/u.test(text);
const unescaped = (text: string) => text.replace(/&(\w+);/g, (whole, name: string) => ENTITIES[name] ?? whole);
const isComparison = (node: ts.Node) => ts.isBinaryExpression(node) && /^[!=]==?$/.test(node.operatorToken.getText());
const calledName = ({ expression }: ts.CallExpression | ts.NewExpression) =>
  ts.isPropertyAccessExpression(expression) ? expression.name.text : expression.getText();

/** The outermost expression of which this one may be the value: through brackets, `?:`, `&&`, `||` and `??`. */
function carrier(node: ts.Node): ts.Node {
  const { parent } = node;
  const carried =
    ts.isParenthesizedExpression(parent) ||
    ts.isAsExpression(parent) ||
    (ts.isConditionalExpression(parent) && parent.condition !== node) ||
    (ts.isBinaryExpression(parent) && /^(&&|\|\||\?\?|\+)$/.test(parent.operatorToken.getText()));
  return carried ? carrier(parent) : node;
}

/** Whom a literal is for, where its place says so. */
function reader(literal: ts.Node): "people" | "programs" | undefined {
  const node = carrier(literal);
  const { parent } = node;
  if (ts.isTemplateSpan(parent)) return isText(parent.parent) ? "people" : reader(parent.parent);
  if (ts.isJsxExpression(parent) && !ts.isJsxAttribute(parent.parent)) return "people";
  const holder = ts.isJsxExpression(parent) ? parent.parent : parent;
  if (ts.isJsxAttribute(holder) || ts.isPropertyAssignment(holder)) {
    const name = holder.name.getText().replaceAll('"', "");
    if (holder.name === node || (FOR_PROGRAMS.test(name) && !isHeading(literal))) return "programs";
    if (ts.isJsxAttribute(holder) && name === "name" && holder.parent.parent.tagName.getText() === "Slot")
      return "programs";
    return FOR_PEOPLE.test(name) ? "people" : undefined;
  }
  if (ts.isCallExpression(parent) || ts.isNewExpression(parent)) {
    return CALLS_FOR_PROGRAMS.test(calledName(parent)) ? "programs" : undefined;
  }
  if (isComparison(parent) || ts.isCaseClause(parent))
    return ts.isStringLiteral(literal) && KEY_NAME.test(literal.text) ? "programs" : undefined;
  if (ts.isElementAccessExpression(parent) || ts.isTaggedTemplateExpression(parent)) return "programs";
  if (ts.isVariableDeclaration(parent) && /class(es|Name)?$/i.test(parent.name.getText())) return "programs";
  return undefined;
}

/** As in a table of labels by key: `{ type: "Type", points: "Points" }`. */
const isHeading = (node: ts.Node) =>
  ts.isPropertyAssignment(node.parent) && ts.isStringLiteral(node) && /^[A-Z][a-z]+( |$)/.test(node.text);

function englishOf(node: ts.StringLiteralLike | ts.TemplateExpression): string {
  if (!ts.isTemplateExpression(node)) return ts.isJsxAttribute(node.parent) ? unescaped(node.text) : node.text;
  return node.head.text + node.templateSpans.map((span, at) => `{${at}}${span.literal.text}`).join("");
}

function isText(node: ts.StringLiteralLike | ts.TemplateExpression): boolean {
  const text = englishOf(node);
  if (
    !hasWord(text) ||
    /^[./#?]\S+$|^\[[\w-]+=|^[\w-]+\/\S*$|^(Cardspeak|[A-Z]+|[A-Z][a-z]+([A-Z][a-z]*)+)$/.test(text)
  )
    return false;
  const whose = reader(node);
  if (whose) return whose === "people";
  return /^\W*\p{Lu}(\p{Ll}|[ -]\p{L})/u.test(text) || / \(?\p{L}{2}|\p{L}{2}[,:.]? /u.test(text);
}

/** As JSX reads it: a line break and the space around it count only between words. */
function jsxText(node: ts.JsxText): string {
  const lines = node.text.split(/[ \t]*\r?\n[ \t]*/);
  return unescaped(lines.filter(Boolean).join(" "));
}

const isElement = (node: ts.Node) =>
  ts.isJsxElement(node) || ts.isJsxSelfClosingElement(node) || ts.isJsxFragment(node);
const holdsElement = (node: ts.Node): boolean => isElement(node) || !!ts.forEachChild(node, holdsElement);

type Part = { node: ts.Node; text?: string };

function partsOf(children: readonly ts.JsxChild[]): Part[] {
  return children.flatMap((node): Part[] => {
    if (ts.isJsxText(node)) return jsxText(node) ? [{ node, text: jsxText(node) }] : [];
    if (!ts.isJsxExpression(node)) return [{ node }];
    if (!node.expression) return [];
    return [{ node, text: ts.isStringLiteral(node.expression) ? node.expression.text : undefined }];
  });
}

/** An element is part of a sentence if a space or a mark joins it to the words; an icon or a block ends one. */
function sentencesIn(children: readonly ts.JsxChild[]): Part[][] {
  const parts = partsOf(children);
  const runs: Part[][] = [[]];
  parts.forEach((part, at) => {
    const joined = /[\s(“]$/.test(parts[at - 1]?.text ?? "") || /^[\s.,:;')]/.test(parts[at + 1]?.text ?? "");
    const apart =
      part.text === undefined && holdsElement(part.node) && (!joined || /<Icon\b/.test(part.node.getText()));
    if (apart) runs.push([]);
    else runs.at(-1)!.push(part);
  });
  return runs.filter((run) => run.some((part) => hasWord(part.text ?? "")));
}

export function findText(path: string, source: string): Found[] {
  const found: Found[] = [];
  const inSentences = new Set<ts.Node>();

  function sentence(run: Part[]) {
    const values: ts.Node[] = [];
    let text = "";
    for (const { node, text: words } of run) {
      if (words !== undefined) inSentences.add(node);
      text += words ?? `{${values.push(ts.isJsxExpression(node) ? node.expression! : node) - 1}}`;
    }
    found.push({ text, values, start: run[0]!.node.pos, end: run.at(-1)!.node.end, place: "children" });
  }

  function visit(node: ts.Node): void {
    if (ts.isTypeNode(node) || ts.isImportDeclaration(node) || ts.isExportDeclaration(node)) return;
    if (inSentences.has(node)) return;
    const span = () => ({ start: node.getStart(), end: node.end });
    if (ts.isJsxElement(node) || ts.isJsxFragment(node)) {
      if (ts.isJsxElement(node) && /^(code|kbd|style)$/.test(node.openingElement.tagName.getText())) return;
      sentencesIn(node.children).forEach(sentence);
    } else if (ts.isCallExpression(node) && calledName(node) === "counted") {
      const [count, noun, plural] = node.arguments;
      if (noun && ts.isStringLiteral(noun) && (!plural || ts.isStringLiteral(plural))) {
        const many = plural?.text ?? `${noun.text}s`;
        found.push({ text: `{0} ${noun.text}`, plural: `{0} ${many}`, values: [count!], ...span(), place: "code" });
        return visit(count!);
      }
    } else if ((ts.isStringLiteralLike(node) || ts.isTemplateExpression(node)) && isText(node)) {
      const values = ts.isTemplateExpression(node) ? node.templateSpans.map((each) => each.expression) : [];
      const place = ts.isJsxAttribute(node.parent) ? "attribute" : "code";
      found.push({ text: englishOf(node), values, ...span(), place });
    }
    ts.forEachChild(node, visit);
  }

  visit(ts.createSourceFile(path, source, ts.ScriptTarget.Latest, true));
  return found;
}
