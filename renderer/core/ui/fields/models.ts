import type { Ref } from 'vue'

/** The fields of an immutable value, as targets for `v-model`. Setting one only passes the change to `save`. */
export const fieldModels = <T extends object>(read: () => T, save: (patch: Partial<T>) => unknown): T =>
  new Proxy({} as T, {
    get: (_, key) => Reflect.get(read(), key),
    set(_, key, value) {
      save({ [key]: value } as Partial<T>)
      return true
    },
  })

/** The fields of a component's own model. Setting one replaces the model with a changed copy. */
export const modelFields = <T extends object>(model: Ref<T>): T =>
  fieldModels(
    () => model.value,
    (patch) => (model.value = { ...model.value, ...patch }),
  )
