import { defineConfig } from 'vitest/config'

export default defineConfig({
  test: {
    include: ['tests/{shared,electron,renderer,build,docs}/**/*.test.ts'],
    testTimeout: 60_000,
    maxWorkers: '100%',
  },
})
