import { useLayoutEffect } from 'preact/hooks';

/** Listens to the window for as long as the component is shown. */
export function useListener<Name extends keyof WindowEventMap>(
  name: Name,
  listener: (event: WindowEventMap[Name]) => void,
): void {
  // An ordinary effect waits for a paint, and a key pressed before then would be lost.
  useLayoutEffect(() => {
    addEventListener(name, listener);
    return () => removeEventListener(name, listener);
  });
}

/** The page's shortcuts. `act` says whether it used the key. A number box has no use for letters, so those are passed on. */
export function useKeys(act: (event: KeyboardEvent, target: HTMLElement) => boolean): void {
  useListener('keydown', (event) => {
    const target = event.target as HTMLElement;
    const isTyping = target.matches('input[type="number"]')
      ? !/^[a-z]$/.test(event.key)
      : target.matches('input, select');
    if (!event.ctrlKey && !event.metaKey && !event.altKey && !isTyping && act(event, target)) event.preventDefault();
  });
}
