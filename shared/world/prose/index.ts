export { LinkIndex } from './link-index'
export {
  linkAt,
  linksIn,
  linkTo,
  plainPart,
  plainText,
  readLink,
  replaceLinks,
  withPlainLinks,
  type Link,
} from './links'
export {
  addressOf,
  isLinked,
  LINKED_TABLES,
  namesAmong,
  namesOf,
  targetsOf,
  type LinkedTable,
  type Names,
  type Target,
} from './names'
export { bareWords, passageAround } from './passage'
export { withLinksKept } from './relink'
export {
  markedSecrets,
  saysSecret,
  SECRET_MARK,
  secretRanges,
  splitAtSecrets,
  withoutSecrets,
  type TextPart,
} from './secrets'
