<script setup lang="ts">
import { BUILT_IN_SYSTEMS } from '@shared/systems'
</script>

<template>
  <div class="prose">
    <h3>The rules</h3>
    <ul>
      <li v-for="system in BUILT_IN_SYSTEMS" :key="system.id">{{ system.credit }}</li>
    </ul>
    <p>
      Beyond any public licence named here, we hold no licence from any of these authors or publishers, and
      claim no endorsement. Veilkeeper works their mechanics and describes them in its own words; it has none
      of their text, logos or art. Anything labelled a house default is ours and not theirs.
    </p>
    <p>Anyone who distributes builds of Veilkeeper should read the publishers’ terms first.</p>
    <h3>Fonts and icons</h3>
    <ul>
      <li>Alegreya, by the Alegreya Project Authors, under the SIL Open Font License 1.1.</li>
      <li>
        DejaVu Serif and Sans, by Bitstream, Tavmjong Bah and the DejaVu team, under the Bitstream Vera
        licence.
      </li>
      <li>
        Noto Serif and Noto Naskh Arabic, by the Noto Project Authors, Google and Adobe, under the SIL Open
        Font License 1.1.
      </li>
      <li>Inter, by the Inter Project Authors, under the SIL Open Font License 1.1.</li>
      <li>Lucide icons, by the Lucide contributors, under the ISC licence; some come from Feather (MIT).</li>
    </ul>
    <h3>Libraries</h3>
    <ul>
      <li>The app: Electron, Vue, Vue Router, Pinia, VueUse, Reka UI, TanStack Virtual, Comlink and Zod.</li>
      <li>Saving and the hosts: Dexie, fflate, MessagePack, Hono and Commander.</li>
      <li>Maps: OpenLayers, Flatbush, polyclip-ts, d3-contour and simplex-noise.</li>
      <li>Dice and the sky: pure-rand, Astronomy Engine and date-easter.</li>
      <li>Notes and search: CodeMirror, markdown-it and MiniSearch.</li>
      <li>
        Files: PDFKit, fontkit, linebreak, bidi-js, PDF.js (through unpdf), hucre, node-csv, yaml,
        htmlparser2, jschardet, jSquash and resvg.
      </li>
    </ul>
    <p>
      These and the smaller libraries that we bundle are under the MIT, ISC, BSD, Zlib and Apache 2.0
      licences.
    </p>
  </div>
</template>
