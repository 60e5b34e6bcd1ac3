import fc from 'fast-check';
import { micromark } from 'micromark';
import { gfm, gfmHtml } from 'micromark-extension-gfm';
import { parseFragment } from 'parse5';
import { SaxesParser } from 'saxes';

/** Markdown as a browser would hold it: every element's name, all the text, and the text outside code. */
export function rendered(markdown) {
  const html = micromark(markdown, { allowDangerousHtml: true, extensions: [gfm()], htmlExtensions: [gfmHtml()] });
  const page = { elements: [], text: '', prose: '', listings: [], links: [] };
  const visit = (node, inCode) => {
    if (node.nodeName === '#text') {
      page.text += node.value;
      page.prose += inCode ? ' ' : node.value;
      return;
    }
    page.elements.push(node.nodeName);
    if (node.nodeName === 'a') page.links.push(node.attrs.find(({ name }) => name === 'href').value);
    if (node.nodeName === 'pre') page.listings.push(node.childNodes[0].childNodes[0]?.value ?? '');
    for (const child of node.childNodes ?? []) visit(child, inCode || node.nodeName === 'code');
  };
  for (const node of parseFragment(html).childNodes) visit(node, false);
  return page;
}

/** Every element of a well-formed XML document, in order. */
export function xmlElements(xml) {
  const elements = [];
  const parser = new SaxesParser();
  parser.on('opentag', ({ name, attributes }) => elements.push({ tag: name, ...attributes }));
  parser.write(xml).close();
  return elements;
}

const PIECES = [
  ...'\\`*_~[]()<>!#|&$@:-+=."\' \n\r\t1aé',
  ...[
    '```',
    '~~~',
    '    ',
    '\n\n',
    '---',
    '1. ',
    '- [ ] ',
    '[x]: y',
    '[^1]',
    '[!NOTE]',
    '\\|',
    '&#64;',
    '&amp;',
    ']]>',
  ],
  ...['@octocat', '@acme/team', '#12', 'GH-12', 'acme/app#12', 'a@example.com', 'www.example.com', '$x$'],
  ...['https://example.com/a', '![x](//example.com/a.png)', '<img src=x>', '</details>', '<!-- rubric-gate -->'],
  ...['::error::x', '\n::stop-commands::x', '##[error]', '\x1b[2J', '\x9b', '\0', '\u202e', '\u2028', '\ud800', '😀'],
];

/** Text made of the pieces that mean something to Markdown, GitHub, a runner, a terminal or XML. */
export const awkwardText = fc
  .array(fc.constantFrom(...PIECES), { minLength: 1, maxLength: 10 })
  .map((parts) => parts.join(''));

export const WORKFLOW_COMMAND = /^\s*::|##\[/m;
export const CONTROL = /[^\P{Cc}\t\n]|[\u202a-\u202e\p{Cs}]/u;
