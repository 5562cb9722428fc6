<script setup lang="ts">
defineProps<{ size: number }>()
</script>

<!-- A doorway with a parted veil, and a light beyond it. -->
<template>
  <svg
    :width="size"
    :height="size"
    viewBox="0 0 48 48"
    fill="none"
    stroke="currentColor"
    stroke-width="2"
    stroke-linecap="round"
    stroke-linejoin="round"
    aria-hidden="true"
  >
    <path
      d="M24 4C15 9 9 15 9 25v19c4-3 7-9 9.5-18C20.5 19 22 11 24 4Zm0 0c9 5 15 11 15 21v19c-4-3-7-9-9.5-18C27.5 19 26 11 24 4Z"
      fill="currentColor"
      fill-opacity=".16"
    />
    <path
      d="m24 29 1.4 4.1 4.1 1.4-4.1 1.4L24 40l-1.4-4.1-4.1-1.4 4.1-1.4Z"
      fill="currentColor"
      stroke-width="1"
    />
  </svg>
</template>
