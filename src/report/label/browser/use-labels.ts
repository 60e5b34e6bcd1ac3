// The file of labels is the truth. The browser stores only scores on their way to it, never a case's text, so no
// download can hold an output that is not in the page or in a file that its reader chose.
import { useMemo, useState } from 'preact/hooks';
import { useListener } from '../../page/listener.js';
import { fittingLabels, type LabelHome, type LabelRow, type Labels, latestRows, parseRow } from '../label-file.js';

/** The scores that a person has given one output in this browser. */
interface Draft extends LabelRow {
  /** The pages that it was given or downloaded on. Once it is downloaded, every other page goes by the file. */
  pages: string[];
  isDownloaded?: true;
}

export interface LabelStore {
  home: LabelHome;
  /** What a download holds. */
  rows: LabelRow[];
  /** How many outputs have scores that are in no download yet. */
  undownloaded: number;
  /** Some scores are held by this tab alone, since the browser's storage is full or turned off. */
  isUnsaved: boolean;
  labelsOf(blank: LabelRow): Labels;
  /** An undefined score clears its label, and a row with no labels is left out. */
  set(blank: LabelRow, labels: Partial<Labels>): void;
  merge(rows: readonly LabelRow[]): void;
  markDownloaded(): void;
  forget(): void;
}

/** Each row is an item of its own, so that two tabs cannot overwrite each other's work. */
function stored(storage: 'localStorage' | 'sessionStorage', key: string): LabelRow[] {
  try {
    return Object.entries(window[storage]).flatMap(([name, text]) => (name.startsWith(key) && parseRow(text)) || []);
  } catch {
    return [];
  }
}

const byTime = (a: LabelRow, b: LabelRow): number => (a.labelled_at ?? '').localeCompare(b.labelled_at ?? '');

/** `blankOf` gives the row of an output that the page holds, and `earlier` are the rows of the suite's file. */
export function useLabels(
  home: LabelHome,
  blankOf: (id: string) => LabelRow | undefined,
  earlier: readonly LabelRow[] = [],
): LabelStore {
  const readDrafts = (): Draft[] =>
    (stored('localStorage', home.key) as Draft[]).filter(
      ({ id, pages, isDownloaded }) => (!isDownloaded || pages.includes(home.page)) && blankOf(id),
    );
  const [drafts, setDrafts] = useState(readDrafts);
  // A merged file lasts as long as its tab, so that a reload does not drop its rows from the download.
  const [merged, setMerged] = useState(() => stored('sessionStorage', home.page));
  const [isUnsaved, setUnsaved] = useState(false);
  const rows = useMemo(() => {
    const given = drafts.map(({ pages, isDownloaded, ...scores }) => ({ ...blankOf(scores.id), ...scores }));
    // The file's rows keep their order. They also win a tie, since they may have been corrected by hand.
    return latestRows([...earlier, ...given.toSorted(byTime), ...earlier, ...merged]);
  }, [drafts, merged]);

  const write = (change: () => void): void => {
    try {
      change();
    } catch {
      setUnsaved(true);
    }
  };
  const add = (changed: Draft[]): void => setDrafts((all) => [...latestRows([...all, ...changed]).values()] as Draft[]);
  const keep = (changed: Draft[]): void => {
    for (const draft of changed) write(() => localStorage.setItem(home.key + draft.id, JSON.stringify(draft)));
    add(changed);
  };
  const pagesOf = (draft?: Draft): string[] => [...new Set([...(draft?.pages ?? []), home.page])];
  const hasLabels = ({ labels }: LabelRow): boolean => Object.keys(labels).length > 0;

  // Another tab has changed the stored scores.
  useListener('storage', ({ key, newValue }) => {
    if (!key?.startsWith(home.key)) return;
    if (newValue === null) setDrafts((all) => all.filter(({ id }) => home.key + id !== key));
    else add(readDrafts());
  });

  return {
    home,
    rows: [...rows.values()].filter(hasLabels),
    undownloaded: drafts.filter((draft) => !draft.isDownloaded && hasLabels(draft)).length,
    isUnsaved,
    labelsOf: (blank) => fittingLabels(rows.get(blank.id), blank),
    set({ id, labelled_on }, given) {
      const labels = Object.fromEntries(Object.entries(given).filter(([, score]) => score !== undefined)) as Labels;
      // A file's row may come from a machine whose clock is ahead, and must still give way to a newer score.
      const time = Math.max(Date.now(), Date.parse(rows.get(id)?.labelled_at ?? '') + 1 || 0);
      const pages = pagesOf(drafts.find((draft) => draft.id === id));
      keep([{ id, labels, labelled_on, labelled_at: new Date(time).toISOString(), pages }]);
    },
    merge(loaded) {
      const all = [...latestRows([...merged, ...loaded]).values()];
      for (const row of all) write(() => sessionStorage.setItem(home.page + row.id, JSON.stringify(row)));
      setMerged(all);
    },
    markDownloaded: () => keep(drafts.map((draft) => ({ ...draft, pages: pagesOf(draft), isDownloaded: true }))),
    forget() {
      for (const { id } of drafts) write(() => localStorage.removeItem(home.key + id));
      for (const { id } of merged) write(() => sessionStorage.removeItem(home.page + id));
      setDrafts([]);
      setMerged([]);
    },
  };
}
