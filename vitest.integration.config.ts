import { defineConfig } from 'vitest/config';

// These need more than Node and git: a browser, Python, a peer tool, a runner or a real model.
export default defineConfig({
  test: {
    include: ['test/integration/**/*.integration.ts'],
    fileParallelism: false,
    testTimeout: 600_000,
    hookTimeout: 600_000,
  },
});
