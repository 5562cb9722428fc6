import { expect, it } from 'vitest'
import { showToast, toasts } from './toasts'

it('shows a name without its secret marks, and the same news once', () => {
  const message = 'Deleted spirit “Orbey %%the Drowned%%”.'
  showToast({ message })
  showToast({ message })
  expect(toasts).toMatchObject([{ message: 'Deleted spirit “Orbey the Drowned”.' }])
})
