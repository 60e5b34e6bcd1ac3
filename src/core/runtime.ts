import { setFlagsFromString } from 'node:v8';

/** Suits Node to a short run. */
export function tuneRuntime(): void {
  // Loaded cases live to the end, so a larger young generation would only take memory: a third, on a large suite.
  setFlagsFromString('--semi-space-growth-factor=1');
  // The only WebAssembly here is fetch's HTTP parser, and optimising it takes 20 MB.
  setFlagsFromString('--no-wasm-tier-up');
  setFlagsFromString('--no-wasm-dynamic-tiering');
}
