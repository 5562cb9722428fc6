<script setup lang="ts">
import { useTitle } from '@vueuse/core'
import { provide, useTemplateRef, watch } from 'vue'
import { useRouter } from 'vue-router'
import { STATBLOCK, UNDER_NOTES } from '@renderer/core/navigation'
import { useCampaign } from '@renderer/core/storage'
import { catchFocus } from '@renderer/core/ui/focus'
import { withoutSecrets } from '@shared/base/secrets'
import { overlays, topBarWidgets, statblock, underNotes } from './features'
import ShortcutSheet from './ShortcutSheet.vue'
import ViewRail from './ViewRail.vue'

const store = useCampaign()
const main = useTemplateRef('main')

provide(UNDER_NOTES, underNotes)
provide(STATBLOCK, statblock)
useTitle(() => `${withoutSecrets(store.campaign.settings.name)} – Veilkeeper`)

// A button that deletes its record, or leads to another page, takes the focus away with it.
watch([useRouter().currentRoute, () => store.campaign.trash], () => catchFocus(main))
</script>

<template>
  <div class="workspace">
    <header class="row wrap">
      <component :is="widget.component" v-for="(widget, index) in topBarWidgets" :key="index" />
    </header>
    <!-- After a view's shortcut, Tab carries on inside that view. -->
    <ViewRail @go="main?.focus()" />
    <main ref="main" class="scrolls" tabindex="-1"><RouterView /></main>
    <component :is="overlay" v-for="(overlay, index) in overlays" :key="index" />
    <ShortcutSheet />
  </div>
</template>

<style scoped>
.workspace {
  display: grid;
  grid-template: auto minmax(0, 1fr) / auto minmax(0, 1fr);
  height: 100%;
}
header {
  grid-column: span 2;
  min-height: 46px;
  padding: var(--space-1) var(--space-3);
}
/* The campaign stays left; everything after it gathers on the right. */
header > :deep(:first-child) {
  margin-right: auto;
}
main {
  position: relative;
  border: solid var(--border);
  border-width: 1px 0 0 1px;
  border-top-left-radius: var(--radius-lg);
  outline: none;
  background: var(--surface);
}
</style>
