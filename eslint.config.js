import js from '@eslint/js'
import prettier from 'eslint-config-prettier'
import vue from 'eslint-plugin-vue'
import globals from 'globals'
import ts from 'typescript-eslint'
import { floors } from './lint/floors.js'

const TESTS = ['**/*.test.ts', '**/testing/**', 'e2e/**', 'bench/**', 'packaging/**', 'docs/**']

const forbid = (...patterns) => ({ 'no-restricted-imports': ['error', { patterns }] })
const NODE = { regex: '^node:', message: 'Only electron/ runs on Node.' }
const ELECTRON = { regex: '^electron$', message: 'Only the files directly in electron/ import Electron.' }
const HOST_CODE = { regex: '/electron/', message: 'Imports run renderer → shared ← electron.' }
const RENDERER = { regex: '(^@|/)renderer/', message: 'Imports run renderer → shared ← electron.' }
const FRAMEWORKS = { regex: '^(vue|pinia|dexie|ol|@vueuse)(/|$)', message: 'shared/ is pure TypeScript.' }
const BEYOND_THE_PROJECTION = {
  regex:
    '^(?!(vue|@vueuse/core|@lucide/vue|@shared/players/projection/messages|@renderer/core/ui/(styles|App\\w+\\.vue)|\\./[\\w.-]+)$)',
  message: 'The player display knows only the projection that it is sent.',
}

export default ts.config(
  { ignores: ['.dev-data', 'out', 'dist', 'test-results', 'playwright-report'] },
  js.configs.recommended,
  ts.configs.strict,
  vue.configs['flat/recommended'],
  prettier,
  {
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
    rules: {
      // Electron has no prompt(), and its alert() and confirm() can leave text fields dead.
      'no-alert': 'error',
      eqeqeq: ['error', 'always', { null: 'ignore' }],
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
      'vue/require-default-prop': 'off',
    },
  },
  {
    files: ['**/*.vue'],
    languageOptions: { parserOptions: { parser: ts.parser } },
    rules: { 'no-undef': 'off' },
  },
  {
    files: ['**/*.vue'],
    ignores: ['**/AppForm.vue'],
    rules: {
      'vue/no-restricted-html-elements': [
        'error',
        { element: 'form', message: 'Use AppForm, which is not submitted while a field is wrong.' },
      ],
    },
  },
  {
    files: ['**/*.ts', '**/*.vue'],
    ignores: TESTS,
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  {
    files: ['{shared,renderer,electron}/**'],
    ignores: TESTS,
    plugins: { project: { rules: { floors } } },
    rules: { 'project/floors': 'error' },
  },
  { files: TESTS, rules: { '@typescript-eslint/no-non-null-assertion': 'off' } },
  {
    files: ['shared/**'],
    ignores: TESTS,
    rules: {
      ...forbid(NODE, ELECTRON, HOST_CODE, RENDERER, FRAMEWORKS),
      'no-restricted-globals': ['error', 'window', 'document', 'navigator', 'process', 'Buffer', 'fetch'],
    },
  },
  { files: ['renderer/**'], ignores: TESTS, rules: forbid(NODE, ELECTRON, HOST_CODE) },
  {
    files: ['renderer/display/**'],
    ignores: TESTS,
    rules: {
      ...forbid(BEYOND_THE_PROJECTION),
      'no-restricted-globals': [
        'error',
        'indexedDB',
        'localStorage',
        'sessionStorage',
        'fetch',
        'opener',
        'window',
      ],
      'no-restricted-syntax': [
        'error',
        { selector: 'ImportExpression', message: BEYOND_THE_PROJECTION.message },
      ],
    },
  },
  { files: ['electron/*'], ignores: TESTS, rules: forbid(RENDERER) },
  { files: ['electron/*/**'], ignores: TESTS, rules: forbid(RENDERER, ELECTRON) },
)
