import ts from 'typescript-eslint'
import vueParser from 'vue-eslint-parser'

/** The rules that need types. They take a minute, so they are kept out of the config that editors run. */
export default ts.config(
  { ignores: ['**/*.test.ts', '**/testing/**'] },
  {
    files: ['**/*.ts', '**/*.vue'],
    plugins: { '@typescript-eslint': ts.plugin },
    languageOptions: {
      parser: vueParser,
      parserOptions: { parser: ts.parser, project: true, extraFileExtensions: ['.vue'] },
    },
    linterOptions: { reportUnusedDisableDirectives: 'off' },
    rules: { '@typescript-eslint/no-floating-promises': 'error' },
  },
)
