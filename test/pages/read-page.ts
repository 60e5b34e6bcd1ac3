import { parse } from 'parse5';

/** A page's elements as a browser would parse them, and the data that its script is given. */
export function readPage(html) {
  const descend = (node) =>
    (node.childNodes ?? []).flatMap((child) => (child.tagName ? [child, ...descend(child)] : []));
  const elements = descend(parse(html, { scriptingEnabled: false })).map(({ tagName, attrs, childNodes }) => ({
    tag: tagName,
    attributes: Object.fromEntries(attrs.map(({ name, value }) => [name, value])),
    text: childNodes[0]?.value,
  }));
  return { elements, data: JSON.parse(elements.find(({ attributes }) => attributes.id === 'data').text) };
}
