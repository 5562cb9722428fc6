import { computed, inject, provide, ref, shallowRef, type InjectionKey } from 'vue'
import { useCampaign } from '@renderer/core/storage'
import { fieldModels } from '@renderer/core/ui'
import type { FieldDefinition, Sheet, SystemDefinition } from '@shared/campaign'
import {
  problemsOf,
  shownFormula,
  storedFormula,
  withFormulasBound,
  type Side,
} from '@shared/systems/defined'

/** What the parts of the system editor share. */
export class Editor {
  readonly #store = useCampaign()
  /** Every edit starts from formulas that name their fields by key, so that any edit may be a rename. */
  readonly #bound = computed(() => withFormulasBound(this.record()))

  /** The path of the one part whose inputs show. */
  readonly opened = ref<string | null>(null)
  /** The sheet in the preview, on which formulas and rolls are tried. */
  readonly sample = shallowRef<Sheet | null>(null)

  /** The fields of the definition, and of the half that is being edited, as targets for `v-model`. */
  readonly system = fieldModels(
    () => this.definition,
    (patch) => this.save({ ...this.definition, ...patch }),
  )
  readonly sheet = fieldModels(
    () => this.definition[this.side],
    (patch) => (this.system[this.side] = { ...this.definition[this.side], ...patch }),
  )

  constructor(
    private readonly record: () => SystemDefinition,
    private readonly currentSide: () => Side,
  ) {}

  get definition(): SystemDefinition {
    return this.#bound.value
  }

  get side(): Side {
    return this.currentSide()
  }

  get fieldsInUse(): FieldDefinition[] {
    return this.sheet.fields.filter(({ removed }) => !removed)
  }

  save(next: SystemDefinition): void {
    this.#store.edit(`Edit ${this.definition.name}`, (draft) => draft.put('systems', next))
  }

  /** The first problem at a path or within it. */
  problemAt(path: string): string | undefined {
    return problemsOf(this.definition).find((each) => `${each.path}.`.startsWith(`${path}.`))?.message
  }

  /** A stored formula with labels for its keys. */
  shown(formula: string): string {
    return shownFormula(this.definition, this.side, formula)
  }

  stored(typed: string): string {
    return storedFormula(this.definition, this.side, typed)
  }
}

const EDITOR: InjectionKey<Editor> = Symbol('system editor')

export function provideEditor(editor: Editor): Editor {
  provide(EDITOR, editor)
  return editor
}

export function useEditor(): Editor {
  const editor = inject(EDITOR)
  if (!editor) throw new Error('A part of the system editor is outside it.')
  return editor
}
