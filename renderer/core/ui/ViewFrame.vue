<script setup lang="ts">
defineProps<{ title: string }>()
</script>

<!-- A view: its title and tools on top, its content below, and perhaps an InspectorPanel beside them. -->
<template>
  <div class="view">
    <div class="column">
      <div class="heading row wrap bar-padding line-below">
        <h1>{{ title }}</h1>
        <slot name="tools" />
        <div class="row wrap push-right"><slot name="actions" /></div>
      </div>
      <div class="content scrolls"><slot /></div>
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
}
.heading {
  min-height: 48px;
}
h1 {
  margin-right: var(--space-2);
}
</style>
