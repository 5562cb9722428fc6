import fc from 'fast-check'
import { expect, it } from 'vitest'
import { effectScope, nextTick, reactive } from 'vue'
import { FULL_PROOF } from '@shared/testing/proof'
import { Form } from './form'
import { useTyping } from './typing'
import { useWaitingEdits } from './waiting-edits'

const isWhole = (text) => /^\d+$/.test(text)

/** Fields for whole numbers, of which the first starts blank. `rule` says what else one must be. */
function fieldsIn(form, lives, rule?) {
  const stored = reactive(lives.map((_, index) => (index ? '7' : '')))
  const fields = effectScope().run(() =>
    lives.map((live, index) =>
      useTyping(
        {
          live,
          label: () => 'Days',
          stored: () => stored[index],
          store: (text) => (stored[index] = text),
          check: (text) => (isWhole(text) && (rule?.(text, index, stored) ?? true) ? undefined : 'Wrong.'),
        },
        form,
      ),
    ),
  )!
  return { stored, fields }
}

const lives = fc.array(fc.boolean(), { minLength: 3, maxLength: 3 })
const actions = fc.array(
  fc.record({
    index: fc.nat(2),
    text: fc.string({ unit: fc.constantFrom(...'12345l.-'), maxLength: 3 }),
    then: fc.constantFrom('leave', 'commit', 'submit'),
  }),
  { maxLength: 12, minLength: 1 },
)
const RUNS = { numRuns: FULL_PROOF ? 20_000 : 300 }

async function typeKeys(field, text) {
  for (let length = 0; length <= text.length; length++) {
    field.type(text.slice(0, length))
    await nextTick()
    await Promise.resolve()
  }
}

it('submits a form exactly when all that was typed is right, and then stores just that', () =>
  fc.assert(
    fc.asyncProperty(lives, actions, async (live, done) => {
      let refusals = 0
      const form = new Form(() => refusals++)
      const { stored, fields } = fieldsIn(form, live)
      const typed = [...stored]
      for (const { index, text, then } of done) {
        await typeKeys(fields[index], (typed[index] = text))
        if (then === 'submit') {
          refusals = 0
          const right = typed.every(isWhole)
          expect([form.accepts(), refusals]).toEqual([right, right ? 0 : 1])
          expect(fields.map(({ error }) => !error.value)).toEqual(typed.map(isWhole))
          if (right) expect([...stored]).toEqual(typed)
        } else fields[index][then]()
        await nextTick()
        expect(fields.map(({ shown }) => shown.value)).toEqual(typed)
      }
    }),
    RUNS,
  ))

it('outside a form, leaves a field showing what is stored: the whole text, or none of it', () =>
  fc.assert(
    fc.asyncProperty(lives, actions, async (live, done) => {
      const { stored, fields } = fieldsIn(null, live)
      const expected = [...stored]
      for (const { index, text } of done) {
        await typeKeys(fields[index], text)
        fields[index].leave()
        await nextTick()
        if (isWhole(text)) expected[index] = text
        expect([[...stored], fields.map(({ shown }) => shown.value)]).toEqual([expected, expected])
      }
    }),
    RUNS,
  ))

it.each([true, false])('stores refused text once another field has put it right (live: %s)', async (live) => {
  const inOrder = (text, index, stored) => index === 1 || Number(text) <= Number(stored[1])
  const { stored, fields } = fieldsIn(new Form(() => {}), [live, live], inOrder)
  for (const [index, text] of ['8', '9'].entries()) {
    await typeKeys(fields[index], text)
    fields[index].leave()
    await nextTick()
  }
  expect([...stored]).toEqual(['8', '9'])
})

it('keeps a dialog’s edits until they are dropped, and only for what they were made on', () => {
  const record = { name: 'Fair', shift: 1 }
  const open = (basis) => useWaitingEdits(basis, 'event', basis)
  open(record).fields.name = 'Wake'
  expect([open(record).fields, open({ ...record }).fields]).toEqual([{ name: 'Wake', shift: 1 }, record])
  open(record).drop()
  expect(open(record).fields).toEqual(record)
})
