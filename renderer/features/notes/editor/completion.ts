import {
  autocompletion,
  insertCompletionText,
  type Completion,
  type CompletionContext,
  type CompletionResult,
} from '@codemirror/autocomplete'
import type { Extension } from '@codemirror/state'
import { withoutMarks } from '@shared/base/secrets'
import type { Campaign } from '@shared/campaign'
import { calledBy, isByAlias, linkTo, type Names, type Target } from '@shared/world/prose'
import { describeTarget } from '../targets'
import { suggestTargets } from './suggestions'

/** From the last `[[` to the caret, while that link is still open. */
const OPEN_LINK = /\[\[(?:(?!\[\[|\]\]).)*$/
/** What is left of the link after the caret, when one is being changed. */
const LINK_END = /^[^[\]|]*(\|[^[\]]*)?\]\]/

/** Offers records as soon as `[[` is typed. */
export function linkCompletion(campaign: () => Campaign, names: () => Names): Extension {
  const option = (target: Target): Completion => ({
    label: withoutMarks(calledBy(target)),
    detail: [...(isByAlias(target) ? [target.name] : []), describeTarget(campaign(), target)]
      .map(withoutMarks)
      .join(' · '),
    apply(view, _completion, from, to) {
      const [rest = '', label = ''] =
        LINK_END.exec(view.state.sliceDoc(to, view.state.doc.lineAt(to).to)) ?? []
      const link = linkTo(target, names(), { heading: '', label })
      view.dispatch(insertCompletionText(view.state, link, from, to + rest.length))
    },
  })
  function suggest(context: CompletionContext): CompletionResult | null {
    const typed = context.matchBefore(OPEN_LINK)
    if (!typed) return null
    const options = suggestTargets(campaign(), typed.text.slice(2)).map(option)
    // With `update`, the list follows each key at once, so Enter never takes a stale choice.
    return { from: typed.from, options, filter: false, update: (_old, _from, _to, next) => suggest(next) }
  }
  return autocompletion({ override: [suggest], icons: false, activateOnTypingDelay: 0, interactionDelay: 0 })
}
