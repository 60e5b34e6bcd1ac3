import { defineConfig } from 'vitest/config';

// These need more than Node and git: a browser, Python, a peer tool, a runner or a real model.
export default defineConfig({
  test: {
    include: ['test/integration/**/*.integration.ts'],
    fileParallelism: false,
    // Browsers and runners are outside our control, and now and then stall on a busy machine.
    retry: 1,
    testTimeout: 600_000,
    hookTimeout: 600_000,
  },
});
