import { computed, inject, provide, shallowRef, type ComputedRef, type InjectionKey } from 'vue'
import type { Target } from '@shared/world/prose'

const OWNER: InjectionKey<ComputedRef<Target | undefined>> = Symbol('owner')

/** Says whose texts are drawn inside the calling component. */
export const provideProseOwner = (owner: () => Target | undefined): void => provide(OWNER, computed(owner))

export const useProseOwner = (): ComputedRef<Target | undefined> =>
  inject(OWNER, () => computed(() => undefined), true)

/** Scrolls the text that a component is in to a `#Heading` or `#^block`. */
export const SCROLL_TO: InjectionKey<(heading: string) => void> = Symbol('scroll to')

/** The section that a link has just led to, until its record's text shows it. */
export const sought = shallowRef<{ target: Target; heading: string } | null>(null)

/** Inside an embedded statblock an embed is only a link, so that no loop can pass through one. */
export const IN_STATBLOCK: InjectionKey<boolean> = Symbol('in statblock')
