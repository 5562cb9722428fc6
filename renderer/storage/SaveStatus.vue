<script setup lang="ts">
import { useCampaign } from './campaign-store'

const store = useCampaign()
</script>

<template>
  <p role="status" class="muted small">{{ store.saving ? 'Saving…' : 'Saved' }}</p>
</template>
