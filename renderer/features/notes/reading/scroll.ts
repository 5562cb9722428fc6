/** Brings part of a text into view, out of any folded callout, and gives it the focus and a passing tint. */
export function scrollToPart(part: Element | null | undefined): void {
  if (!(part instanceof HTMLElement)) return
  for (let fold = part.closest('details'); fold; fold = fold.parentElement?.closest('details') ?? null)
    fold.open = true
  if (part.tabIndex < 0) part.tabIndex = -1
  part.focus({ preventScroll: true })
  part.scrollIntoView({ block: part.matches('.heading') ? 'start' : 'center' })
  part.animate({ backgroundColor: ['var(--selected)', 'transparent'] }, { duration: 1600, easing: 'ease-in' })
}
