import { applyEdits, modify } from 'jsonc-parser';
import { Document, isMap, isScalar, isSeq, type Node, parseDocument as parseYaml } from 'yaml';
import { canonical } from '../core/json.js';
import { type Fields, isFields } from '../core/values.js';
import { ProblemList } from '../load/lint/scope.js';
import { isJson, parseDocument } from '../load/syntax/document.js';
import { type Change, withComments } from './changes.js';

export type Format = 'yaml' | 'json';

/** A rubric file or a suite being written. The form edits `tree`, not a model of its own, so no key or comment is lost. */
export interface Draft {
  format: Format;
  /** The whole file. */
  text: string;
  /** The rubric. Missing while the text is not a YAML or JSON mapping, and for a suite that only names its rubric. */
  tree?: Document;
  suite?: {
    /** As they were when the text was read. */
    settings: Fields;
    /** The suite's text with another rubric in it. */
    withRubric(rubric: Document): string;
  };
}

export const LARGEST_FILE = 10_000_000;

/** The text as the validator reads it, which keeps an id such as 007 and refuses what is too large to expand. */
function parsedValue(text: string, format: Format): unknown {
  const problems = new ProblemList();
  const document = parseDocument(text, `draft.${format}`, problems);
  // A key written twice still parses, but an edit would drop one of the two.
  return problems.errors === 0 ? document?.value : undefined;
}

/** Makes a node spell out `value`, with no aliases or merges, so that editing one criterion never edits another. */
function spelledOut(tree: Document, node: unknown, value: unknown): Node {
  if (isScalar(node) && !isFields(value) && !Array.isArray(value)) node.value = value;
  else if (isSeq(node) && Array.isArray(value))
    node.items = value.map((item, index) => spelledOut(tree, node.items[index], item));
  else if (isMap(node) && isFields(value)) {
    const own = node.items.filter(({ key }) => isScalar(key) && Object.hasOwn(value, String(key)));
    for (const { key, value: aliases } of node.items.filter((pair) => !own.includes(pair)))
      withComments(node, key, aliases, ...(isSeq(aliases) ? aliases.items : []));
    const written = new Set(own.map(({ key }) => String(key)));
    const merged = Object.keys(value).filter((key) => !written.has(key));
    node.items = [...own, ...merged.map((key) => tree.createPair(key, null))];
    for (const pair of node.items) pair.value = spelledOut(tree, pair.value, value[String(pair.key)]);
  } else return withComments(tree.createNode(value, { aliasDuplicateObjects: false }), node);
  node.anchor = undefined;
  return node;
}

function treeOf(yaml: string, value: Fields): Document {
  const tree: Document = parseYaml(yaml, { uniqueKeys: false, logLevel: 'error' });
  tree.contents = spelledOut(tree, tree.contents, value);
  // This parser gives only the comments and the style, so what it would refuse does not matter.
  tree.errors = [];
  return tree;
}

function textOf(tree: Document, format: Format): string {
  return format === 'json' ? `${JSON.stringify(tree, null, 2)}\n` : tree.toString({ lineWidth: 0 });
}

/** The line of a suite's `rubric` key, and those down to the last one that is indented under it. */
const RUBRIC_LINES = /^["']?rubric["']? *:.*\n(?:(?:(?:#.*| *)\n)* +\S.*\n)*/m;

/** Only the rubric's lines are written again, so the rest of the suite stays exactly as it is. */
function yamlSuite(text: string, settings: Fields, rubric: Fields): Pick<Draft, 'tree' | 'suite'> {
  const cut = (before: string, part: Document, after: string): Required<Pick<Draft, 'tree' | 'suite'>> => ({
    tree: new Document(part.get('rubric', true) ?? {}),
    suite: {
      settings,
      withRubric({ contents }) {
        const changed = part.clone();
        changed.set('rubric', contents);
        return before + textOf(changed, 'yaml') + after;
      },
    },
  });
  const whole = { ...settings, rubric };
  const ended = text.endsWith('\n') ? text : `${text}\n`;
  const { 0: lines = '', index = ended.length } = RUBRIC_LINES.exec(ended) ?? {};
  const found = cut(ended.slice(0, index), treeOf(lines, { rubric }), ended.slice(index + lines.length));
  const isFaithful = canonical(parsedValue(found.suite.withRubric(found.tree), 'yaml')) === canonical(whole);
  // The lines cannot stand alone if, say, a case has an alias of something in them.
  return isFaithful ? found : cut('', treeOf(text, whole), '');
}

function jsonSuite(text: string, settings: Fields, rubric: Fields): Pick<Draft, 'tree' | 'suite'> {
  const indent = /^[ \t]+/m.exec(text)?.[0] ?? '  ';
  const formattingOptions = { insertSpaces: indent !== '\t', tabSize: indent.length };
  const withRubric = (tree: Document): string =>
    applyEdits(text, modify(text, ['rubric'], tree.toJS(), { formattingOptions }));
  return { tree: new Document(rubric), suite: { settings, withRubric } };
}

/** Reads a rubric or a suite. Broken text counts as JSON only if it starts as JSON does. */
export function readDraft(written: string): Draft {
  const text = written.replace(/\r\n?/g, '\n');
  const format = isJson(text) || /^\s*\{\s*"/.test(text) ? 'json' : 'yaml';
  const value = text.trim() ? parsedValue(text, format) : {};
  if (!isFields(value)) return { format, text };
  const isSuite = 'cases' in value || ('rubric' in value && !('criteria' in value));
  if (!isSuite) return { format, text, tree: format === 'json' ? new Document(value) : treeOf(text, value) };
  const rubric = value.rubric ?? {};
  if (!isFields(rubric)) return { format, text, suite: { settings: value, withRubric: () => text } };
  return { format, text, ...(format === 'json' ? jsonSuite : yamlSuite)(text, value, rubric) };
}

/** The path of the file that holds a suite's rubric, if it is not inline. */
export function rubricPath({ suite }: Draft): string | undefined {
  return typeof suite?.settings.rubric === 'string' ? suite.settings.rubric : undefined;
}

/** A rubric file in the other format. A suite keeps its own. */
export function converted(draft: Draft, format: Format): Draft {
  if (!draft.tree || draft.suite || format === draft.format) return draft;
  return { ...draft, format, text: textOf(draft.tree, format) };
}

export function edited(draft: Draft, change: Change): Draft {
  if (!draft.tree) return draft;
  const tree = draft.tree.clone();
  change(tree);
  return { ...draft, tree, text: draft.suite?.withRubric(tree) ?? textOf(tree, draft.format) };
}
