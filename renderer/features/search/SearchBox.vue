<script setup lang="ts">
import { Search } from '@lucide/vue'
import { describeShortcut, runCommand } from '@renderer/core/commands'
</script>

<template>
  <div class="room">
    <button
      type="button"
      class="input row muted"
      aria-label="Search"
      aria-haspopup="dialog"
      :title="`Search (${describeShortcut('mod+k')})`"
      @click="runCommand('search.open')"
    >
      <Search :size="14" />
      <span class="grow truncate">Search</span>
      <kbd aria-hidden="true">{{ describeShortcut('mod+k') }}</kbd>
    </button>
  </div>
</template>

<style scoped>
/* Takes whatever the top bar has to spare, down to its icon alone. */
.room {
  flex: 1 1 32px;
  max-width: 340px;
  margin-right: auto;
  container-type: inline-size;
}
.input {
  border-color: var(--border);
  background: var(--surface);
}
.input:hover {
  border-color: var(--border-strong);
}
@container (width < 150px) {
  kbd {
    display: none;
  }
}
@container (width < 86px) {
  span {
    display: none;
  }
  .input {
    width: 32px;
  }
}
</style>
