import type { VNode } from 'preact';
import type { Block, Line, Span, Table } from '../outline/blocks.js';
import { printable } from '../safe-text.js';
import { CopyButton } from './controls.js';
import { Fold, Text } from './text.js';

function spanView(span: Span): VNode {
  if (typeof span === 'string') return <Text>{span}</Text>;
  if ('code' in span) return <code class="text">{printable(span.code)}</code>;
  if ('strong' in span) return <strong class={span.tone && `toned ${span.tone}`}>{span.strong}</strong>;
  return <Text>{span.link}</Text>;
}

export function lineText(line: Line): string {
  return line
    .map((span) =>
      typeof span === 'string' ? span : 'code' in span ? span.code : 'strong' in span ? span.strong : span.link,
    )
    .join('');
}

export function LineView({ line }: { line: Line }): VNode {
  return <>{line.map(spanView)}</>;
}

export function Paragraph({ line, class: look }: { line: Line; class?: string }): VNode {
  return <p class={look}>{line.map(spanView)}</p>;
}

export function Listing({ text }: { text: string }): VNode {
  return (
    <div class="listing">
      <pre class="well">{printable(text)}</pre>
      <CopyButton text={text} />
    </div>
  );
}

function TableView({ columns, rows }: Table): VNode {
  const align = (index: number): string | undefined => (columns[index]?.right ? 'figure' : undefined);
  return (
    <div class="scroll">
      <table>
        <thead>
          <tr>
            {columns.map(({ title }, index) => (title ? <th class={align(index)}>{printable(title)}</th> : <td />))}
          </tr>
        </thead>
        <tbody>
          {rows.map((cells) => (
            <tr>
              {cells.map((cell, index) => (
                <td class={align(index)}>
                  <LineView line={cell} />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function blockView(block: Block): VNode | null {
  switch (block.kind) {
    case 'paragraph':
      return <Paragraph line={block.text} />;
    case 'list':
      return (
        <ul class="remarks">
          {block.items.map((item) => (
            <li>
              <LineView line={item} />
            </li>
          ))}
        </ul>
      );
    case 'case':
      return (
        <div class="quoted">
          <Paragraph line={[{ code: block.id }, ' ', block.outcome]} />
          <Paragraph class="quiet" line={block.reason} />
        </div>
      );
    case 'listing':
      return <Listing text={block.text} />;
    case 'fold':
      return <Fold summary={block.summary}>{() => <Blocks blocks={block.blocks} />}</Fold>;
    case 'table':
      return <TableView {...block} />;
    case 'excerpts':
      return (
        <>
          {block.sides.map(({ label, text }) => (
            <Fold class="fold aside" summary={label}>
              {() => (
                <p class="well">
                  <Text>{text}</Text>
                </p>
              )}
            </Fold>
          ))}
        </>
      );
    // The page has places of its own for these.
    case 'heading':
    case 'problems':
    case 'footer':
      return null;
  }
}

export function Blocks({ blocks }: { blocks: Block[] }): VNode {
  return <>{blocks.map(blockView)}</>;
}
