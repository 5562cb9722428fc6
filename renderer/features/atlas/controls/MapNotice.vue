<!-- A strip that floats at the top of the map. -->
<template>
  <div class="strip floating row wrap"><slot /></div>
</template>

<style scoped>
.strip {
  justify-content: center;
  max-width: 100%;
  min-height: 38px;
  padding: var(--space-1) var(--space-3);
}
</style>
