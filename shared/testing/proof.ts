/** `npm run proof` injects every fault. `npm test` takes a seeded sample of them. */
export const FULL_PROOF = process.env.VEILKEEPER_PROOF === 'full'

/** Prints one line of the proof's counts. */
export function report(line: string) {
  if (FULL_PROOF) console.log(`PROOF ${line}`)
}
