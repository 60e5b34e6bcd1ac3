import type { ComponentChildren, VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';

const COPIED_MS = 2000;
/** Time for the browser to have read a download, which it does not announce. */
const DOWNLOAD_MS = 60_000;

interface ChoicesProps<Option> {
  label: string;
  class: string;
  options: readonly Option[];
  chosen: Option;
  disabled?: boolean;
  onChoose(option: NoInfer<Option>): void;
  /** What a button says, if not its option. */
  view?(option: Option): ComponentChildren;
}

/** Buttons of which one is pressed. */
export function Choices<Option extends string>(props: ChoicesProps<Option>): VNode {
  return (
    <fieldset class={props.class} aria-label={props.label} disabled={props.disabled}>
      {props.options.map((option) => (
        <button
          type="button"
          key={option}
          aria-pressed={option === props.chosen}
          onClick={() => props.onChoose(option)}
        >
          {props.view?.(option) ?? option}
        </button>
      ))}
    </fieldset>
  );
}

export function CopyButton({ text }: { text: string }): VNode {
  const [result, setResult] = useState('');
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text);
      setResult('Copied');
    } catch {
      setResult('Could not copy');
    }
    setTimeout(() => setResult(''), COPIED_MS);
  };
  return (
    <button type="button" aria-live="polite" onClick={copy}>
      {result || 'Copy'}
    </button>
  );
}

export function FileButton(props: { label: string; accept: string; onFile(file: File): void }): VNode {
  const picker = useRef<HTMLInputElement>(null);
  const choose = ({ currentTarget: input }: { currentTarget: HTMLInputElement }): void => {
    const [file] = input.files ?? [];
    // Otherwise choosing the same file again would do nothing.
    input.value = '';
    if (file) props.onFile(file);
  };
  return (
    <>
      <button type="button" onClick={() => picker.current?.click()}>
        {props.label}
      </button>
      <input ref={picker} type="file" accept={props.accept} hidden onChange={choose} />
    </>
  );
}

export function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}
