import type { Position, Problem } from '../../core/problem.js';
import { remember } from '../../core/remember.js';
import { count, list } from '../../core/text.js';
import { positionOf, type Scope } from '../../load/lint/scope.js';
import { blockText } from '../../report/markdown-text.js';

/** The most serious first. The rule names are public, as the linter's are. */
const HEADINGS = {
  'not-imported': 'Not carried over',
  'needs-setup': 'To do before it runs',
  'changed-on-import': 'Carried over with a difference',
} as const;
type Kind = keyof typeof HEADINGS;
const HANDED_OVER = "promptfoo's own library runs";

interface Note {
  kind: Kind;
  message: string;
  fix: string;
  places: Map<string, Position>;
  /** Its cases are errors until someone deals with it. */
  blocks?: boolean;
}

/** What an import could not carry over as it was. A note names keys and types, never a value that may be secret. */
export class Notes {
  private readonly notes = new Map<string, Note>();
  private readonly handedOver = new Set<string>();

  add(kind: Kind, { scope }: { scope: Scope }, message: string, fix: string): Note {
    const note = remember(this.notes, message, () => ({ kind, message, fix, places: new Map() }));
    const place = positionOf(scope.place());
    note.places.set(`${place.file}:${place.line}`, place);
    return note;
  }

  /** Notes what cannot be carried over, and returns the reason that its cases will give for being errors. */
  block(at: { scope: Scope }, what: string, fix: string): string {
    const message = `${what}, so each case that has it is an error`;
    this.add('not-imported', at, message, `${fix} Then delete the case's "not-imported" check.`).blocks = true;
    return `Not imported: ${what}. ${fix.replace(/\.$/, '')}`;
  }

  /** Notes something that promptfoo's library will run. All such things share one note. */
  handOver(at: { scope: Scope }, what: string): void {
    const fix =
      'Keep the config, and install promptfoo where the suite runs. Code that needs packages needs a "setup" too.';
    const note = this.add('needs-setup', at, HANDED_OVER, fix);
    note.message = `${HANDED_OVER} ${list([...this.handedOver.add(what)], 8)}`;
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
    const notes = [...this.notes.values()].sort((a, b) => Number(b.blocks ?? 0) - Number(a.blocks ?? 0));
    return kinds.flatMap((wanted) => notes.filter(({ kind }) => kind === wanted));
  }
}
