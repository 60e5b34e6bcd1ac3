import type { ComponentChildren, VNode } from 'preact';
import type { Block, Line, Span } from '../outline/blocks.js';
import { printable } from '../safe-text.js';
import { CopyButton } from './controls.js';
import { Fold, Text } from './text.js';

function spanView(span: Span): VNode {
  if (typeof span === 'string') return <Text>{span}</Text>;
  if ('code' in span) return <code class="text">{printable(span.code)}</code>;
  if ('strong' in span) return <strong class={span.tone && `toned ${span.tone}`}>{span.strong}</strong>;
  return <Text>{span.link}</Text>;
}

export function LineView({ line }: { line: Line }): VNode {
  return <>{line.map(spanView)}</>;
}

export function Paragraph({ line, class: look }: { line: Line; class?: string }): VNode {
  return <p class={look}>{line.map(spanView)}</p>;
}

export function Listing({ text }: { text: string }): VNode {
  return (
    <div class="row listing">
      <pre class="well">{printable(text)}</pre>
      <CopyButton text={text} />
    </div>
  );
}

interface TableProps {
  class?: string;
  /** A column's `class` goes on each of its cells. */
  columns: { title?: ComponentChildren; class?: string }[];
  rows: { class?: string; cells: (Line | VNode)[] }[];
}

/** The first cell of a row is its heading. A column that is empty in every row is left out. */
export function Table({ class: look, columns, rows }: TableProps): VNode {
  const isEmpty = (cell: Line | VNode = []): boolean => Array.isArray(cell) && !cell.some(Boolean);
  const used = [...columns.entries()].filter(([index]) => !rows.every(({ cells }) => isEmpty(cells[index])));
  const cellView = (cell: Line | VNode = []): VNode => (Array.isArray(cell) ? <LineView line={cell} /> : cell);
  return (
    <table class={look}>
      <thead>
        <tr>
          {used.map(([, { title, class: look }]) => (title ? <th class={look}>{title}</th> : <td class={look} />))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr class={row.class}>
            {used.map(([index, column]) => {
              const Cell = index === 0 ? 'th' : 'td';
              return <Cell class={column.class}>{cellView(row.cells[index])}</Cell>;
            })}
          </tr>
        ))}
      </tbody>
    </table>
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
            <li>{item.map(spanView)}</li>
          ))}
        </ul>
      );
    case 'listing':
      return <Listing text={block.text} />;
    case 'fold':
      return <Fold summary={block.summary}>{() => <Blocks blocks={block.blocks} />}</Fold>;
    case 'table': {
      const columns = block.columns.map(({ title, right }) => ({
        title: printable(title),
        class: right ? 'figure' : '',
      }));
      return (
        <div class="scroll">
          <Table columns={columns} rows={block.rows.map((cells) => ({ cells }))} />
        </div>
      );
    }
    // The page has places of its own for headings, cases, their texts, problems and the footer.
    default:
      return null;
  }
}

export function Blocks({ blocks }: { blocks: Block[] }): VNode {
  return <>{blocks.map(blockView)}</>;
}
