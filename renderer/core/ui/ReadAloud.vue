<template>
  <blockquote class="serif"><span class="eyebrow block">Read aloud</span><slot /></blockquote>
</template>

<style scoped>
blockquote {
  margin: 0;
  padding-left: var(--space-3);
  border-left: 2px solid var(--heading);
  font-size: 1.0625rem;
  font-style: italic;
  line-height: 1.35;
}
</style>
