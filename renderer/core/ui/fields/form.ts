import { inject, nextTick, provide, ref, type InjectionKey } from 'vue'

/** The fields that are submitted together. */
export class Form {
  /** Each field's way to store what it shows, which returns false if that is wrong. */
  readonly fields = new Set<() => boolean>()
  /** A field that is still blank is not called wrong before the first try to submit. */
  readonly tried = ref(false)

  constructor(private readonly onRefused: () => void) {}

  /** Whether every field has stored what it shows, so that the form may be submitted. */
  accepts(): boolean {
    this.tried.value = true
    const wrong = [...this.fields].filter((commit) => !commit())
    if (wrong.length > 0) this.onRefused()
    return wrong.length === 0
  }
}

const FORM: InjectionKey<Form> = Symbol('form')

/** The form or dialog around a component, if there is one. */
export const useForm = (): Form | null => inject(FORM, null)

/** Makes the fields within an element one form, which sends the focus to the first that is wrong. */
export function provideForm(element: { readonly value: HTMLElement | null }): Form {
  const focusWrong = (): void => element.value?.querySelector<HTMLElement>('[aria-invalid="true"]')?.focus()
  const form = new Form(() => nextTick(focusWrong))
  provide(FORM, form)
  return form
}
