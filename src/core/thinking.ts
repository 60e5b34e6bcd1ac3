/** The opening tag may have been part of the model's chat template, and a reply that was cut off has no closing one. */
const INLINE_THINKING = /^\s*(?:<think>.*?(?:<\/think>\s*|$))+|^(?!.*<think>).*?\n<\/think>(?:\n\s*|$)/s;

/** A reply without the `<think>` block that opens it. */
export function withoutThinking(text: string): string {
  return text.includes('think>') ? text.replace(INLINE_THINKING, '') : text;
}
