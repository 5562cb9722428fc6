import type { Component, InjectionKey } from 'vue'

export interface View {
  /** The view's route is `/id`, and its command `go.id`. */
  id: string
  label: string
  icon: Component
  /** The rail lists views from the lowest to the highest. */
  order: number
  /** With Alt, it goes to the view. It is fixed, so that a new view moves nobody's keys. */
  digit: number
  /** Seldom needed, so it is only an icon at the foot of the rail. */
  minor?: boolean
  load(): Promise<Component>
  /** Keys that a part of it handles while in focus. They are not commands, but the `?` sheet lists them too. */
  keys?: { group: string; does: Record<string, string> }
}

/** What a feature adds to the shell. Each folder's `feature.ts` exports one by default. */
export interface Feature {
  /** Wraps the workspace, and shows its slot only while a campaign is open. One feature has it. */
  gate?: Component
  views?: View[]
  /** Routes that the rail does not list. Each component gets its path's parameters as props. */
  pages?: { path: string; load(): Promise<Component> }[]
  /** Widgets for the top bar, which lists them from the lowest `order` to the highest. */
  topBar?: { order: number; component: Component }[]
  /** Mounted while a campaign is open: dialogs, and components that only register commands. */
  overlays?: Component[]
  /** Shown under every record's notes, and given that record as `subject`. */
  underNotes?: Component[]
  /** Draws the `spirit` that a text embeds. One feature has it. */
  statblock?: Component
}

export const UNDER_NOTES: InjectionKey<Component[]> = Symbol('under notes')
export const STATBLOCK: InjectionKey<Component | undefined> = Symbol('statblock')
