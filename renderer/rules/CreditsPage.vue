<script setup lang="ts">
import { SYSTEMS } from '@shared/systems'
</script>

<template>
  <div class="prose">
    <h3>The rules</h3>
    <ul>
      <li v-for="system in SYSTEMS" :key="system.id">{{ system.credit }}</li>
    </ul>
    <p>
      We hold no licence from any of these authors or publishers, and claim no endorsement. Veilkeeper works
      their mechanics and describes them in its own words; it has none of their text, logos or art. Anything
      labelled a house default is ours and not theirs.
    </p>
    <p>Anyone who distributes builds of Veilkeeper should read the publishers’ terms first.</p>
    <h3>Fonts and icons</h3>
    <ul>
      <li>Alegreya, by the Alegreya Project Authors, under the SIL Open Font License 1.1.</li>
      <li>DejaVu Serif, by Bitstream, Tavmjong Bah and the DejaVu team, under the Bitstream Vera licence.</li>
      <li>Inter, by the Inter Project Authors, under the SIL Open Font License 1.1.</li>
      <li>Lucide icons, by the Lucide contributors, under the ISC licence; some come from Feather (MIT).</li>
    </ul>
  </div>
</template>
