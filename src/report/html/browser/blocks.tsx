import type { VNode } from 'preact';
import type { Block, Line, Tone as OutlineTone, Span, Table } from '../../outline/blocks.js';
import { CopyButton, type Tone } from '../../page/parts.js';
import { Fold, Text } from '../../page/text.js';
import { printable } from '../../safe-text.js';

export const TONES: Record<OutlineTone, Tone> = { good: 'good', bad: 'bad', warning: 'warn' };

function spanView(span: Span): VNode {
  if (typeof span === 'string') return <Text>{span}</Text>;
  if ('code' in span) return <code class="text">{printable(span.code)}</code>;
  if ('strong' in span) return <strong class={span.tone && `toned ${TONES[span.tone]}`}>{span.strong}</strong>;
  return <Text>{span.link}</Text>;
}

export function LineView({ line }: { line: Line }): VNode {
  return <>{line.map(spanView)}</>;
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
      return (
        <p>
          <LineView line={block.text} />
        </p>
      );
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
          <p>
            <LineView line={[{ code: block.id }, ' ', block.outcome]} />
          </p>
          <p class="quiet">
            <LineView line={block.reason} />
          </p>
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
