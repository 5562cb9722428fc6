/** Something that the GM is invited to do next. For the open campaign, make one with the store's `offer`. */
export interface Offer {
  label: string
  run(): unknown
  /** Whether it would still do what it says. It is reactive, and the offer is shown only while it is true. */
  available(): boolean
}
