<script setup lang="ts">
import { HoverCardContent, HoverCardPortal, HoverCardRoot, HoverCardTrigger } from 'reka-ui'
import { ref, useId } from 'vue'
import { routeTo } from '@renderer/core/navigation'
import { vRelease } from '@renderer/core/ui/overlays/release'
import type { Target } from '@shared/world/prose'
import LinkPreview from './LinkPreview.vue'

defineOptions({ inheritAttrs: false })
defineProps<{ target: Target }>()

const open = ref(false)
const previewId = useId()
</script>

<!-- Opens a record, and previews it under the pointer or the focus. -->
<template>
  <HoverCardRoot v-model:open="open" :open-delay="300" :close-delay="120">
    <HoverCardTrigger as-child>
      <RouterLink
        v-bind="$attrs"
        :to="routeTo(target.table, target.id)"
        :aria-current="undefined"
        :aria-describedby="open ? previewId : undefined"
        @click="open = false"
        ><slot
      /></RouterLink>
    </HoverCardTrigger>
    <HoverCardPortal>
      <HoverCardContent
        as-child
        aria-label="Preview"
        class="floating"
        align="start"
        :side-offset="6"
        :collision-padding="8"
      >
        <aside v-release>
          <LinkPreview :id="previewId" role="tooltip" :target="target" />
        </aside>
      </HoverCardContent>
    </HoverCardPortal>
  </HoverCardRoot>
</template>
