import { stringify } from 'yaml'

/** Every string is quoted on one line, so none can change its type, or close a fence or the front matter. */
export const writeYaml = (value: object): string =>
  stringify(value, {
    defaultStringType: 'QUOTE_DOUBLE',
    defaultKeyType: 'PLAIN',
    doubleQuotedAsJSON: true,
    lineWidth: 0,
  })

export const frontMatter = (properties: object): string => `---\n${writeYaml(properties)}---\n`
