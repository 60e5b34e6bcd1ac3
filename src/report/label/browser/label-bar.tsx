import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { count } from '../../../core/text.js';
import { download, FileButton } from '../../page/controls.js';
import { Text } from '../../page/text.js';
import { labelFileText, parseLabelFile } from '../label-file.js';
import type { LabelStore } from './use-labels.js';

/** Far above any file of labels, and below what would stall the page. */
const LARGEST_FILE = 200_000_000;

/** Downloads the labels, and takes in another file so that the download holds both. */
export function LabelBar({ store }: { store: LabelStore }): VNode {
  const [message, setMessage] = useState<{ text: string; isError?: boolean }>();
  const [isAsking, setAsking] = useState(false);
  const { rows, undownloaded } = store;

  const load = async (file: File): Promise<void> => {
    const read = file.size > LARGEST_FILE ? { error: 'it is over 200 MB' } : parseLabelFile(await file.text());
    if ('error' in read) {
      const text = `${file.name} was not loaded: ${read.error}. Choose a file of labels that one of these pages downloaded.`;
      return setMessage({ text, isError: true });
    }
    store.merge(read.rows);
    setMessage({ text: `Merged ${count(read.rows.length, 'label')} from ${file.name}.` });
  };
  const save = (): void => {
    download(store.home.fileName, labelFileText(rows));
    store.markDownloaded();
  };
  const forget = (): void => {
    store.forget();
    setAsking(false);
    setMessage(undefined);
  };

  return (
    <div class="tight label-bar">
      <div class="row">
        <button type="button" class="primary" disabled={rows.length === 0} onClick={save}>
          Download {count(rows.length, 'label')}
        </button>
        <FileButton label="Merge a file" accept=".jsonl,.ndjson" onFile={load} />
        <button type="button" disabled={rows.length === 0} aria-expanded={isAsking} onClick={() => setAsking(true)}>
          Forget
        </button>
      </div>
      {isAsking && (
        <div class="callout warning tight" role="alert">
          <p>
            Erase this page's labels from the browser? No file is changed.{' '}
            {undownloaded > 0 && <strong>{count(undownloaded, 'label is', 'labels are')} not downloaded yet.</strong>}
          </p>
          <div class="row">
            <button type="button" onClick={() => setAsking(false)}>
              Keep them
            </button>
            <button type="button" onClick={forget}>
              Erase them
            </button>
          </div>
        </div>
      )}
      {message && (
        <p class={`callout ${message.isError ? 'bad' : 'good'}`} role="alert">
          <Text>{message.text}</Text>
        </p>
      )}
      {store.isUnsaved && (
        <p class="callout warning" role="alert">
          This browser could not store every label. Download them before you close or reload the page.
        </p>
      )}
    </div>
  );
}
