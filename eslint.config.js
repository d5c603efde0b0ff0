import css from '@eslint/css'
import js from '@eslint/js'
import { createTypeScriptImportResolver } from 'eslint-import-resolver-typescript'
import compat from 'eslint-plugin-compat'
import { importX } from 'eslint-plugin-import-x'
import reactHooks from 'eslint-plugin-react-hooks'
import { defineConfig, globalIgnores } from 'eslint/config'
import globals from 'globals'
import { readdirSync } from 'node:fs'
import { builtinModules } from 'node:module'
import { join } from 'node:path'
import tseslint from 'typescript-eslint'

const SOURCE = ['{electron,renderer,shared}/**/*.{ts,tsx}']
const OLDEST_BROWSERS = ['ios_saf 15.4', 'safari 15.4', 'chrome 100', 'firefox 125']
const GAMES = readdirSync(join(import.meta.dirname, 'shared/games'))

/** Engines round these differently, and rules must give the same result everywhere. */
const INEXACT_MATH =
  'random sin cos tan asin acos atan atan2 sinh cosh tanh asinh acosh atanh pow exp expm1 log log2 log10 log1p cbrt hypot'

const zones = [
  { target: './shared', from: ['./electron', './renderer'] },
  { target: './electron', from: './renderer' },
  { target: './renderer', from: './electron' },
  // Only the catalogs, and the migration of what a game once stored, know a game by name.
  ...['shared', 'renderer'].map((side) => ({
    target: ['./{shared,renderer}/!(games|catalog)/**', './{shared,renderer}/*.ts', './electron/**/!(migrations).ts'],
    from: `./${side}/games`,
  })),
  { target: './shared/!(catalog)/**', from: './shared/catalog' },
  { target: './renderer/games/**', from: './renderer/{platform,screens,settings,app,catalog}/**' },
  { target: './renderer/games', from: './renderer/party', except: ['./contract.ts'] },
  ...GAMES.flatMap((game) =>
    ['shared', 'renderer'].map((side) => ({
      target: [`./shared/games/${game}`, `./renderer/games/${game}`],
      from: `./${side}/games`,
      except: [`./${game}`],
    })),
  ),
]

const forbid = (...names) => ({
  'no-restricted-imports': ['error', { paths: names, patterns: names.includes('fs') ? ['node:*'] : [] }],
})

export default defineConfig(
  globalIgnores(['out', 'dist', 'test-results']),
  { files: ['**/*.{js,cjs,ts,tsx}'], extends: [js.configs.recommended, tseslint.configs.recommended] },
  { files: ['*.{js,ts}', 'build/**', 'tests/**/*.{js,cjs}'], languageOptions: { globals: globals.node } },
  { files: ['**/*.cjs'], rules: { '@typescript-eslint/no-require-imports': 'off' } },
  {
    files: ['renderer/public/*.js'],
    languageOptions: { globals: globals.browser, ecmaVersion: 5, sourceType: 'script' },
  },
  {
    files: SOURCE,
    extends: [tseslint.configs.strictTypeChecked, importX.flatConfigs.typescript],
    languageOptions: { parserOptions: { projectService: true } },
    settings: { 'import-x/resolver-next': [createTypeScriptImportResolver()] },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/switch-exhaustiveness-check': ['error', { considerDefaultExhaustiveForUnions: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      // `() => doSomething()` and `return doSomething()` read well enough.
      '@typescript-eslint/no-confusing-void-expression': 'off',
      'import-x/no-cycle': ['error', { ignoreExternal: true }],
      'import-x/no-restricted-paths': ['error', { zones }],
    },
  },
  {
    files: ['shared/**/*.ts'],
    rules: {
      ...forbid(...builtinModules, 'electron', 'react', 'socket.io', 'socket.io-client'),
      'no-restricted-globals': ['error', 'Date'],
      'no-restricted-properties': [
        'error',
        ...INEXACT_MATH.split(' ').map((property) => ({ object: 'Math', property })),
      ],
      'no-restricted-syntax': ['error', '[operator="**"]', '[operator="**="]'],
    },
  },
  {
    files: ['electron/**'],
    ignores: ['electron/desktop/**', 'electron/main.ts'],
    rules: forbid('electron'),
  },
  {
    files: ['renderer/**/*.{ts,tsx}'],
    extends: [reactHooks.configs.flat.recommended],
    rules: {
      ...forbid(...builtinModules, 'electron', 'socket.io-client'),
      'no-restricted-syntax': [
        'error',
        { selector: 'JSXAttribute[name.name="dangerouslySetInnerHTML"]', message: 'Text stays text.' },
      ],
    },
  },
  { files: ['renderer/platform/**'], rules: forbid(...builtinModules, 'electron') },
  {
    files: ['{renderer,shared}/**/*.{ts,tsx}'],
    // The owner's alone, or the host's.
    ignores: ['renderer/{owner.tsx,platform/images.ts}', 'shared/{packs/lines,words/foul}.ts'],
    extends: [compat.configs['flat/recommended']],
    settings: { browsers: OLDEST_BROWSERS, lintAllEsApis: true },
  },
  {
    files: ['renderer/**/*.css'],
    plugins: { css },
    language: 'css/css',
    ignores: ['renderer/screens/**'],
    rules: {
      'css/use-baseline': [
        'error',
        {
          // Safari 15.4 and Chrome 100 are from March of that year.
          available: 2022,
          // The build adds the prefixes of the first two, and a page works without the rest.
          allowProperties: [
            'user-select',
            'text-size-adjust',
            'outline',
            'accent-color',
            'overscroll-behavior',
            'scrollbar-width',
            'scrollbar-color',
            'contain-intrinsic-size',
          ],
          // In a grid it is from 2017.
          allowFunctions: ['fit-content'],
          allowPropertyValues: { 'break-after': ['avoid'], 'align-content': ['safe'] },
        },
      ],
    },
  },
)
