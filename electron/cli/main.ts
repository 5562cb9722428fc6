#!/usr/bin/env node
import { join } from 'node:path'
import { Command } from 'commander'
import { messageOf } from '@shared/base/errors'
import { description, version } from '../../package.json'
import { codeOf } from '../files/errors'
import { addChronicle } from './chronicle'
import { addConvert } from './convert'
import { addOpen } from './open'
import { addStatblocks } from './statblocks'
import { addTokens } from './tokens'
import { addVeil } from './veil'
import { addVerify } from './verify'

const program = new Command('veilkeeper').description(description).version(version).enablePositionalOptions()

// The build puts this file in out/main.
addOpen(program, join(import.meta.dirname, '..', '..'))
addStatblocks(program)
addTokens(program)
addVeil(program)
addChronicle(program)
addConvert(program)
addVerify(program)

// A reader such as `head` may leave before the output ends.
process.stdout.on('error', (error) => {
  if (codeOf(error) !== 'EPIPE') throw error
})

program.parseAsync().catch((error: unknown) => {
  console.error(messageOf(error))
  process.exitCode = 1
})
