import { entries } from './parts'

/** What the generator draws on. They give no numbers, and so suit any game. */
export const PLAIN_POWERS = entries({
  bodiless: ['Bodiless', 'Walls, doors and the living do not block its way.'],
  borrowedVoice: ['Borrowed Voice', 'It speaks in the voice of anyone whom a listener has lost.'],
  creepingCold: ['Creeping Cold', 'Small flames go out near it, and still water freezes.'],
  faint: ['Faint', 'In dim light it cannot be seen until it moves.'],
  restlessThings: ['Restless Things', 'It throws or topples loose objects nearby.'],
  returning: ['Returning', 'Unless it is laid to rest, it gathers itself again by the next new moon.'],
  troubledSleep: ['Troubled Sleep', 'Whoever sleeps in its haunt dreams its memories, and wakes unrested.'],
  wrongTurning: ['Wrong Turning', 'Paths and passages near it lead back to where they began.'],
})
