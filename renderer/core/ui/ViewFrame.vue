<script setup lang="ts">
defineProps<{ title: string }>()
</script>

<!-- A view: its title and tools on top, its content below, and perhaps an InspectorPanel beside them. -->
<template>
  <div class="view">
    <div class="column">
      <div class="heading row wrap">
        <h1>{{ title }}</h1>
        <slot name="tools" />
        <div class="row wrap push-right"><slot name="actions" /></div>
      </div>
      <div class="content"><slot /></div>
    </div>
    <slot name="inspector" />
  </div>
</template>

<style scoped>
.view {
  display: flex;
  height: 100%;
}
.column,
.content {
  display: flex;
  flex: 1;
  flex-direction: column;
  min-width: 0;
  min-height: 0;
}
.column {
  container: view / inline-size;
}
.content {
  position: relative;
  overflow: auto;
}
.heading {
  min-height: 48px;
  padding: var(--space-2) var(--space-4);
  border-bottom: 1px solid var(--border);
}
h1 {
  margin-right: var(--space-2);
}
</style>
