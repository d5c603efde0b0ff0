import { defineConfig } from 'vitest/config'

export default defineConfig({
  test: { include: ['tests/{shared,electron,renderer,build}/**/*.test.ts'], testTimeout: 60_000, maxWorkers: '100%' },
})
