<script setup lang="ts">
import AppButton from '@renderer/ui/AppButton.vue'

defineProps<{ name: string }>()
defineEmits<{ reveal: [] }>()
</script>

<template>
  <div class="notice row">
    <p class="grow">“{{ name }}” is not revealed, so players see nothing of it.</p>
    <AppButton :aria-label="`Reveal ${name}`" @click="$emit('reveal')">Reveal</AppButton>
  </div>
</template>
