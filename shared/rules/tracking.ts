import { isEqual, omit, omitBy } from 'es-toolkit'
import { z } from 'zod'
import { parseOrExplain, type Being, type Bond, type JsonFields } from '@shared/campaign'
import { byIdentity } from '@shared/base/memo'
import { latestOf, tableOf } from './beings'
import type { Play, PlayContext } from './play'

/** Typed access to what a system tracks during play. Values that are back at their defaults are not stored. */
interface Tracker<Owner, State> {
  schema: z.ZodType<State>
  of(context: PlayContext, owner: Owner): State
  set(play: Play, owner: Owner, changes: Partial<State>): void
}

/** A tracked time that is not set at first. */
export const moment = z.int().nullable().default(null)

/** The fields of a piece of state. Each has a default. */
type StateShape = Record<string, z.ZodType<JsonFields[string]>>

const NOTHING: JsonFields = {}

const trackerOf =
  <Owner>(
    read: (context: PlayContext, owner: Owner) => JsonFields | undefined,
    write: (play: Play, owner: Owner, state: JsonFields) => void,
  ) =>
  <Shape extends StateShape>(shape: Shape): Tracker<Owner, z.infer<z.ZodObject<Shape>>> => {
    const schema = z.object(shape)
    const fresh = schema.parse({})
    // Unreadable state starts afresh, since an error here would stop the campaign's clock for good.
    const parse = byIdentity((stored: JsonFields) => schema.safeParse(stored).data ?? fresh)
    const of = (context: PlayContext, owner: Owner): typeof fresh => parse(read(context, owner) ?? NOTHING)
    return {
      schema,
      of,
      set(play, owner, changes) {
        const state = parseOrExplain(schema, { ...of(play, owner), ...changes }, () => 'At the table')
        write(
          play,
          owner,
          omitBy(state, (value, key) => isEqual(value, (fresh as JsonFields)[key as string])) as JsonFields,
        )
      },
    }
  }

/** Each system's state is kept under its id, and only while there is some. */
const withOwn = ({ systemId }: Play, all: Being['state'], own: JsonFields): Being['state'] =>
  Object.keys(own).length > 0 ? { ...all, [systemId]: own } : omit(all, [systemId])

export const beingTracker = trackerOf<Being>(
  ({ campaign, systemId }, being) => latestOf(campaign, being).state[systemId],
  (play, being, own) =>
    play.draft.update(tableOf(being), being.id, {
      state: withOwn(play, latestOf(play.campaign, being).state, own),
    }),
)

export const sceneTracker = trackerOf<null>(
  ({ campaign, systemId }) => campaign.settings.scene.state[systemId],
  (play, _scene, own) => {
    const { scene } = play.campaign.settings
    play.draft.updateSettings({ scene: { ...scene, state: withOwn(play, scene.state, own) } })
  },
)

export const bondTracker = trackerOf<Bond>(
  (context, bond) => (context.campaign.bonds.get(bond.id) ?? bond).state,
  (play, bond, state) => play.draft.update('bonds', bond.id, { state }),
)
