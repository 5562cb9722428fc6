<script setup lang="ts">
import type { Component } from 'vue'

defineProps<{ icon: Component; title: string; text: string }>()
</script>

<!-- An empty view says what to do next. The slot holds the buttons that do it. -->
<template>
  <div class="empty stack">
    <span class="emblem centred"><component :is="icon" :size="26" :stroke-width="1.5" /></span>
    <h2>{{ title }}</h2>
    <p class="muted">{{ text }}</p>
    <div class="row wrap"><slot /></div>
  </div>
</template>

<style scoped>
.empty {
  align-items: center;
  max-width: 540px;
  margin: auto;
  padding: var(--space-5);
  text-align: center;
}
p {
  max-width: 412px;
  text-wrap: balance;
}
.emblem {
  width: 56px;
  height: 56px;
  margin-bottom: var(--space-1);
  border-radius: 50%;
  background: var(--selected);
  color: var(--accent);
}
.row {
  justify-content: center;
  margin-top: var(--space-2);
}
</style>
