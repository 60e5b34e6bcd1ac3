import type { Position, Problem } from '../../core/problem.js';
import { count } from '../../core/text.js';
import { positionOf, type Scope } from '../../load/lint/scope.js';
import { blockText } from '../../report/markdown-text.js';

/** The rule names are public, as the linter's are. */
const HEADINGS = {
  'needs-setup': 'To do before it runs',
  'not-imported': 'Not carried over',
  'changed-on-import': 'Carried over with a difference',
} as const;
type Kind = keyof typeof HEADINGS;

interface Note {
  kind: Kind;
  message: string;
  fix: string;
  places: Map<string, Position>;
}

/** What an import could not carry over as it was. A note names keys and types, never a value that may be secret. */
export class Notes {
  private readonly notes = new Map<string, Note>();

  add(kind: Kind, { scope }: { scope: Scope }, message: string, fix: string): void {
    const note = this.notes.get(message) ?? { kind, message, fix, places: new Map() };
    const place = positionOf(scope.place());
    note.places.set(`${place.file}:${place.line}`, place);
    this.notes.set(message, note);
  }

  problems(): Problem[] {
    return this.ofKinds(Object.keys(HEADINGS)).flatMap(({ kind, message, fix, places }) => {
      const [first] = places.values();
      const more = places.size > 1 ? ` (here and in ${count(places.size - 1, 'more place')})` : '';
      return first ? [{ rule: kind, severity: 'warning' as const, ...first, message: message + more, fix }] : [];
    });
  }

  markdown(from: string): string {
    const sections = Object.entries(HEADINGS).flatMap(([kind, heading]) => {
      const items = this.ofKinds([kind]).map(({ message, fix, places }) => {
        const where = [...places.keys()].flatMap((code, index) => [index ? ', ' : '', { code }]);
        return `- ${blockText([`${message}. ${fix} See `, ...where, '.'])}`;
      });
      return items.length > 0 ? [`## ${heading}\n\n${items.join('\n')}`] : [];
    });
    const body = sections.length > 0 ? sections : ['Everything was carried over.'];
    return `# ${blockText(['Imported from ', { code: from }])}\n\n${body.join('\n\n')}\n`;
  }

  private ofKinds(kinds: readonly string[]): Note[] {
    return kinds.flatMap((wanted) => [...this.notes.values()].filter(({ kind }) => kind === wanted));
  }
}
