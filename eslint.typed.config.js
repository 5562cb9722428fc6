import ts from 'typescript-eslint'
import { scriptOf, sourceProgram } from './lint/program.js'

/** Functions that never reject, whose promises may be left alone. */
const NEVER_REJECT = ['allSettled', 'catchFocus', 'finishWork']

const componentParser = {
  parseForESLint: (component, options) => ts.parser.parseForESLint(scriptOf(component), options),
}

/** The rules that need types. They are slow, so they are kept out of the config that editors run. */
export default ts.config(
  { ignores: ['**/*.test.ts', '**/testing/**'] },
  ts.configs.base,
  {
    files: ['**/*.ts', '**/*.vue'],
    languageOptions: { parserOptions: { programs: [sourceProgram()], extraFileExtensions: ['.vue'] } },
    linterOptions: { reportUnusedDisableDirectives: 'off' },
    rules: {
      '@typescript-eslint/no-floating-promises': [
        'error',
        { ignoreVoid: false, allowForKnownSafeCalls: NEVER_REJECT },
      ],
    },
  },
  { files: ['**/*.vue'], languageOptions: { parser: componentParser } },
)
