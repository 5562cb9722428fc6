<script setup lang="ts">
import { acceptCompletion, completionStatus } from '@codemirror/autocomplete'
import { history, historyKeymap, standardKeymap } from '@codemirror/commands'
import { markdownKeymap, markdownLanguage } from '@codemirror/lang-markdown'
import { EditorState, Prec, Transaction } from '@codemirror/state'
import {
  EditorView,
  keymap,
  placeholder as placeholderText,
  tooltips,
  type Command,
  type ViewUpdate,
} from '@codemirror/view'
import { Bold, EyeOff, ImagePlus, Italic, Link } from '@lucide/vue'
import { onBeforeUnmount, onMounted, useTemplateRef, watch } from 'vue'
import { describeShortcut, useCommands } from '@renderer/core/commands'
import { useCampaign } from '@renderer/core/storage'
import { AppButton } from '@renderer/core/ui'
import { isDetour } from '@renderer/core/ui/focus'
import { asGesture, currentGesture } from '@renderer/core/ui/gesture'
import { showToast } from '@renderer/core/ui/overlays/toasts'
import { LIMITS } from '@shared/base/limits'
import type { Names } from '@shared/world/prose'
import { formatNumber } from '@shared/base/text'
import { absorbMarker, leaveList, openLink, toggleMarks, toggleSecret } from './commands'
import { linkCompletion } from './completion'
import './editor.css'
import { marks } from './marks'
import { choosePicture, pictureIntake } from './pictures'
import { useSecretMarks } from './secret-marks'

const TOOLS = [
  { id: 'bold', label: 'Bold', icon: Bold, shortcut: 'mod+b', change: toggleMarks('**') },
  { id: 'italic', label: 'Italic', icon: Italic, shortcut: 'mod+i', change: toggleMarks('_') },
  { id: 'link', label: 'Link to a record', icon: Link, shortcut: 'mod+shift+l', change: openLink },
  { id: 'secret', label: 'Mark as secret', icon: EyeOff, shortcut: 'mod+shift+s', change: toggleSecret },
  {
    id: 'picture',
    label: 'Insert a picture…',
    icon: ImagePlus,
    shortcut: 'mod+shift+e',
    change: choosePicture,
  },
]

const props = defineProps<{
  modelValue: string
  label: string
  placeholder: string
  /** Shows the tools. */
  active: boolean
  /** Each new request brings the focus here, with the caret at that place in the text. */
  focusRequest: { caret: number } | null
}>()
const emit = defineEmits<{ 'update:modelValue': [text: string]; focus: []; done: [] }>()

const store = useCampaign()
const names = (): Names => store.links().names
const frame = useTemplateRef('frame')
let gesture = {}
/** The editor's text as a string, which takes time to make from a long one. */
let held = props.modelValue

function fits({ docChanged, newDoc }: Transaction): boolean {
  if (!docChanged || newDoc.length <= LIMITS.textLength) return true
  showToast({
    message: `A text can hold up to ${formatNumber(LIMITS.textLength)} characters.`,
    tone: 'error',
  })
  return false
}

/** Escape closes the list of names first, but only if it is showing. */
function leave({ state }: EditorView): boolean {
  if (completionStatus(state) === 'active') return false
  emit('done')
  return true
}

function handOn({ transactions, state }: ViewUpdate): void {
  if (!transactions.some((each) => each.docChanged && !each.annotation(Transaction.remote))) return
  held = state.doc.toString()
  asGesture(currentGesture() ?? gesture, () => emit('update:modelValue', held))
}

const view = new EditorView({
  doc: props.modelValue,
  extensions: [
    Prec.highest(keymap.of([{ key: 'Escape', run: leave }])),
    history(),
    markdownLanguage,
    marks(names),
    useSecretMarks(),
    linkCompletion(() => store.campaign, names),
    pictureIntake,
    placeholderText(props.placeholder),
    tooltips({ position: 'fixed' }),
    keymap.of([
      { key: 'Tab', run: acceptCompletion },
      { key: 'Space', run: absorbMarker },
      { key: 'Enter', run: leaveList },
      ...markdownKeymap,
      ...standardKeymap,
      ...historyKeymap,
    ]),
    EditorState.changeFilter.of(fits),
    EditorView.lineWrapping,
    EditorView.contentAttributes.of({ 'aria-label': props.label, spellcheck: 'true', tabindex: '0' }),
    EditorView.domEventHandlers({
      focus: () => void emit('focus'),
      blur(event) {
        if (!isDetour(event)) gesture = {}
      },
    }),
    EditorView.updateListener.of(handOn),
  ],
})

function use(change: Command): void {
  view.focus()
  change(view)
}

function takeFocus(): void {
  if (!props.focusRequest) return
  const anchor = Math.min(props.focusRequest.caret, view.state.doc.length)
  view.dispatch({ selection: { anchor }, scrollIntoView: true })
  view.focus()
}

onMounted(() => {
  frame.value?.append(view.dom)
  takeFocus()
})
onBeforeUnmount(() => view.destroy())
watch(() => props.focusRequest, takeFocus)

// The text can change from elsewhere: by an undo, or a rename that rewrote a link.
watch(
  () => props.modelValue,
  (text) => {
    if (text === held) return
    held = text
    gesture = {}
    view.dispatch({
      changes: { from: 0, to: view.state.doc.length, insert: text },
      annotations: [Transaction.remote.of(true), Transaction.addToHistory.of(false)],
    })
  },
)

useCommands(
  'Writing notes',
  TOOLS.map(({ id, label, icon, shortcut, change }) => ({
    id: `notes.${id}`,
    label,
    icon,
    shortcuts: [shortcut],
    whileTyping: true,
    enabled: () => view.hasFocus,
    run: () => use(change),
  })),
)
</script>

<template>
  <div class="editor input">
    <div ref="frame" class="markdown-editor" />
    <div v-if="active" class="tools row" role="group" :aria-label="`${label} tools`" @mousedown.prevent>
      <AppButton
        v-for="{ id, label: name, icon, shortcut, change } in TOOLS"
        :key="id"
        :icon="icon"
        :label="name"
        :title="`${name} (${describeShortcut(shortcut)})`"
        @click="use(change)"
      />
      <AppButton class="done" variant="ghost" title="Done (Esc)" @click="emit('done')">Done</AppButton>
    </div>
  </div>
</template>

<style scoped>
.editor {
  padding: 0;
}
.tools {
  position: sticky;
  bottom: 0;
  gap: 0;
  padding: 2px;
  border-top: 1px solid var(--border);
  border-radius: 0 0 var(--radius) var(--radius);
  background: var(--raised);
}
.done {
  margin-left: auto;
}
</style>
