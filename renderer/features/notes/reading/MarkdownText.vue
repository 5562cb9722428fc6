<script setup lang="ts">
import ProseBlock from './ProseBlock.vue'
import WrittenLink from './WrittenLink.vue'

defineProps<{ text: string }>()
</script>

<!-- What the GM wrote, with links that lead somewhere and dice that roll. The slot opens the first paragraph. -->
<template>
  <ProseBlock :text="text">
    <template #lead><slot /></template>
    <template #link="{ source }"><WrittenLink :source="source" /></template>
  </ProseBlock>
</template>
